import puppeteer from "puppeteer-core";
import { findProgram } from "../../scripts/programs.js";

/** Puppeteer's profile turns off updates, telemetry and Safe Browsing. These turn off the rest. */
const PREFERENCES = {
  "app.normandy.enabled": false,
  "browser.newtab.preload": false,
  "browser.region.network.url": "",
  "browser.region.update.enabled": false,
  "dom.push.connection.enabled": false,
  "extensions.getAddons.cache.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.trr.mode": 5,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  // As on a phone, they take no room.
  "ui.useOverlayScrollbars": 1,
};

export async function launchFirefox() {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findProgram("firefox-esr"),
    extraPrefsFirefox: PREFERENCES,
    // Without the first, a released Firefox ignores `services.settings.server`.
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1", MOZ_CRASHREPORTER_DISABLE: "1" },
    networkEnabled: false,
    timeout: 120_000,
  });
  const [page] = await browser.pages();
  page.setDefaultTimeout(120_000);
  let frame = null;

  return {
    evaluate: (code) => (frame?.content ?? page).evaluate(code),
    async goto(url) {
      frame = null;
      await page.goto(url);
    },
    async reload() {
      frame = null;
      await page.reload();
    },
    resize: (size) => page.setViewport(size),
    async enterFrame(code) {
      const element = await page.evaluateHandle(code);
      frame = { element, content: await element.contentFrame() };
    },
    leaveFrame() {
      frame = null;
    },
    async stroke(points) {
      const corner = (await frame?.element.boundingBox()) ?? { x: 0, y: 0 };
      const [first, ...rest] = points.map(({ x, y }) => [corner.x + x, corner.y + y]);
      if (rest.length === 0) return page.mouse.click(...first);
      await page.mouse.move(...first);
      await page.mouse.down();
      for (const point of rest) await page.mouse.move(...point);
      await page.mouse.up();
    },
    type: (text) => page.keyboard.type(text),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
