import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import sharp from "sharp";
import { freePort, scratchFolder } from "#test/fixtures/server.ts";

// Debian's WebKitGTK, on a display of its own, through plain W3C WebDriver. It has no updates,
// telemetry or other traffic of its own to turn off.

const SCREEN = { width: 1600, height: 1000 };

/** Starts a program in a group of its own, so that stopping it stops what it has started. */
function start(command, args, options) {
  const child = spawn(command, args, { detached: true, stdio: "ignore", ...options });
  const exited = once(child, "exit");
  const end = () => {
    try {
      process.kill(-child.pid, "SIGTERM");
    } catch {
      // It has ended already.
    }
  };
  process.once("exit", end);
  const stop = async () => {
    end();
    await exited;
    process.off("exit", end);
  };
  return { child, stop };
}

/** A part of the screen, from the XWD file that Xvfb draws in. */
function photograph(folder, area) {
  const file = readFileSync(`${folder}/Xvfb_screen0`);
  const pixels = file.subarray(-SCREEN.width * SCREEN.height * 4);
  // From BGRX to XRGB, then to RGB.
  const shifted = Buffer.concat([pixels.swap32().subarray(1), Buffer.alloc(1)]);
  const raw = { ...SCREEN, channels: 4 };
  return sharp(shifted, { raw }).extract(area).removeAlpha().png().toBuffer();
}

async function startDisplay(folder) {
  const screen = ["-screen", "0", `${SCREEN.width}x${SCREEN.height}x24`, "-fbdir", folder];
  const args = ["-displayfd", "3", ...screen, "-nolisten", "tcp", "-noreset"];
  const { child, stop } = start("Xvfb", args, { stdio: ["ignore", "ignore", "ignore", "pipe"] });
  // Xvfb writes the number and its line end apart, and dies if the pipe is closed in between.
  let number = "";
  for await (const chunk of child.stdio[3]) number += chunk;
  if (!number) throw new Error("Xvfb did not start");
  return { name: `:${number.trim()}`, stop };
}

export async function launchWebKit() {
  const home = scratchFolder();
  // The toolbar would keep the window wider than a phone.
  mkdirSync(`${home}/.config/gtk-3.0`, { recursive: true });
  writeFileSync(
    `${home}/.config/gtk-3.0/gtk.css`,
    "button, entry { min-width: 0; padding: 0; margin: 0 }",
  );
  const display = await startDisplay(home);
  const port = await freePort();
  const driver = start("WebKitWebDriver", [`--port=${port}`], {
    env: {
      PATH: process.env.PATH,
      HOME: home,
      LANG: "C.UTF-8",
      DISPLAY: display.name,
      // There is no graphics card, desktop or screen reader.
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
      WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1",
      DBUS_SESSION_BUS_ADDRESS: "disabled:",
      GSETTINGS_BACKEND: "memory",
      GIO_USE_PROXY_RESOLVER: "dummy",
      NO_AT_BRIDGE: "1",
    },
  });

  const call = async (method, path, body, patience = 150_000) => {
    const init = {
      method,
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(patience),
    };
    const { value } = await (await fetch(`http://127.0.0.1:${port}${path}`, init)).json();
    if (value?.error) throw new Error(`WebKit, ${path}: ${value.error}: ${value.message}`);
    return value;
  };
  await expect(() => call("GET", "/status")).toPass({ intervals: [50], timeout: 60_000 });
  const capabilities = { alwaysMatch: { timeouts: { script: 120_000 } } };
  const { sessionId } = await call("POST", "/session", { capabilities });
  const post = (path, body = {}, patience) =>
    call("POST", `/session/${sessionId}/${path}`, body, patience);
  const evaluate = (code) => post("execute/sync", { script: `return ${code}`, args: [] });
  const measure = () => evaluate("[innerWidth, innerHeight, outerWidth, outerHeight]");
  const act = (source) => post("actions", { actions: [source] });

  return {
    evaluate,
    goto: (url) => post("url", { url }),
    reload: () => post("refresh"),
    async resize({ width, height }) {
      // The size is the window's, with its bars.
      await expect(async () => {
        const [wide, high, outerWide, outerHigh] = await measure();
        if (wide === width && high === height) return;
        const size = { width: width + outerWide - wide, height: height + outerHigh - high };
        await post("window/rect", size, 5000);
        expect((await measure()).slice(0, 2)).toEqual([width, height]);
      }).toPass({ intervals: [100], timeout: 60_000 });
    },
    enterFrame: async (code) => post("frame", { id: await evaluate(code) }),
    leaveFrame: () => post("frame", { id: null }),
    stroke(points) {
      const [first, ...rest] = points.map((to) => ({ type: "pointerMove", duration: 0, ...to }));
      const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
      return act({ type: "pointer", id: "mouse", actions: [first, down, ...rest, up] });
    },
    type(text) {
      const press = (value) => ["keyDown", "keyUp"].map((type) => ({ type, value }));
      return act({ type: "key", id: "keyboard", actions: [...text].flatMap(press) });
    },
    // The driver's own screenshots sometimes never come.
    async screenshot() {
      const [width, height, , outerHigh] = await measure();
      return photograph(home, { left: 0, top: outerHigh - height, width, height });
    },
    async close() {
      await driver.stop();
      await display.stop();
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
