// What an iPhone does and no engine here does by itself, acted out in Chromium.
import { GAMES } from "#shared/games/registry.ts";
import { phasesOf } from "./decisions.ts";
import { expect } from "./kit.ts";
import { test } from "./seeded-kit.ts";
import { televise } from "./television.ts";

const HOLDS = [
  { size: { width: 390, height: 844 }, insets: { top: 47, right: 0, bottom: 34, left: 0 } },
  { size: { width: 844, height: 390 }, insets: { top: 0, right: 47, bottom: 21, left: 47 } },
];

/** The words and controls that lie under the notch or the home bar, and cannot be scrolled out. */
function intruders(insets) {
  const heldBy = (element) => {
    for (let at = element; at !== document.body; at = at.parentElement) {
      const { position, overflow } = getComputedStyle(at);
      if (at !== element && overflow !== "visible") return { box: at, isPinned: false };
      if (position === "fixed" || position === "sticky") return { position, isPinned: true };
    }
    return {};
  };
  const within = document.querySelector("dialog[open]") ?? document.body;
  return [...within.querySelectorAll("a, button, input, select, h1, h2, p")]
    .filter((element) => element.checkVisibility() && !element.closest(".visually-hidden"))
    .filter((element) => {
      const held = heldBy(element);
      const { top, right, bottom, left } = (held.box ?? element).getBoundingClientRect();
      const isPinned = held.box ? heldBy(held.box).isPinned : held.isPinned;
      const isStuckLow =
        isPinned && bottom <= innerHeight && bottom > innerHeight - insets.bottom + 1;
      const isAside = left < insets.left - 1 || right > innerWidth - insets.right + 1;
      return isAside || isStuckLow || top + scrollY < insets.top - 1;
    })
    .map((element) => element.outerHTML.slice(0, 120));
}

test("nothing lies under the notch or the home bar, upright or sideways", async ({
  server,
  visitor,
}) => {
  const page = await visitor({ screen: "phone" });
  // An iPhone has no full screen.
  await page.addInitScript(() => delete Element.prototype.requestFullscreen);
  const session = await page.context().newCDPSession(page);
  const expectClear = async (ready) => {
    await page.locator(ready).first().waitFor();
    for (const { size, insets } of HOLDS) {
      await session.send("Emulation.setSafeAreaInsetsOverride", { insets });
      await page.setViewportSize(size);
      await expect(page.locator("body")).toHaveCSS("padding-bottom", `${insets.bottom}px`);
      await expect.poll(() => page.evaluate(intruders, insets), page.url()).toEqual([]);
    }
  };
  for (const [path, ready] of [
    ["/", "#app .shelf"],
    ["/new/raid", ".new-table-submit"],
    ["/learn/harmone", ".coach"],
    ["/raid", "#app .raid-start-stage"],
  ]) {
    await page.goto(path);
    await expectClear(ready);
  }
  await page.getByRole("button", { name: "Start the raid" }).click();
  await expectClear(".raid-table");
  await page.getByRole("button", { name: "Presenter view" }).click();
  await expectClear(".raid-table[data-presenting=true]");
  const raid = GAMES.get("raid");
  await televise(server, page, raid, (await phasesOf(raid))[0]);
  await expectClear(".tv");
});

test("where Safari keeps its own margins, the print kit says so and is still nine sheets", async ({
  visitor,
}) => {
  const page = await visitor();
  await page.goto("/raid/print");
  await expect(page.locator(".raid-big-card")).toHaveCount(3);
  await expect(page.getByText("adds its own margins")).toHaveCount(0);

  await page.addInitScript(() => {
    Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
    const { supports } = CSS;
    CSS.supports = (...asked) => asked[0] !== "text-box-trim" && supports(...asked);
  });
  await page.reload();
  await expect(page.getByText("adds its own margins")).toBeVisible();
  await page.locator(".raid-kit").evaluate((kit) => kit.style.setProperty("page", "auto"));
  const margin = { top: "19mm", right: "19mm", bottom: "19mm", left: "19mm" };
  for (const format of ["A4", "Letter"]) {
    const pdf = (await page.pdf({ format, margin })).toString("latin1");
    expect(pdf.match(/\/MediaBox/g)).toHaveLength(9);
  }
});

test("a player is told when the browser refuses to keep their data", async ({ visitor }) => {
  const page = await visitor({ screen: "phone" });
  await page.addInitScript(() => {
    navigator.storage.persist = async () => {
      window.wasAsked = true;
      return location.search === "?agrees";
    };
  });
  const warning = page.getByText("This browser may erase your data");
  await page.goto("/me");
  await page.waitForFunction(() => window.wasAsked);
  await expect(warning).toBeVisible();
  await page.goto("/me?agrees");
  await expect(page.getByRole("button", { name: "Save as a file" })).toBeVisible();
  await expect(warning).toBeHidden();
});
