import { join } from "node:path";
import { chromium } from "@playwright/test";
import { SCREENS } from "#test/browser/kit.ts";
import { startSeededServer } from "#test/browser/seeded-kit.ts";
import { startProxy } from "#test/fixtures/proxy.ts";
import { CHROMIUM_FLAGS, findChromium } from "../../../scripts/chromium.js";
import { GAMES } from "./games.ts";

export const ONE_WAY_MS = 150;

/** A folder for a trace of each game, which Chromium's Performance panel opens. The CPU is then not slowed. */
const { TRACES, TRACE_CATEGORIES = "devtools.timeline,blink.user_timing,toplevel" } = process.env;

/**
 * One line for each game, from `measure({ server, page, slowly }, game)`. The page is a phone's, far
 * from the server, and its CPU is slowed four times during `slowly(act)`.
 */
export async function onPhones(part, measure) {
  const server = await startSeededServer();
  const relay = await startProxy(Number(new URL(server.origin).port));
  const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS });
  const lines = [];
  try {
    for (const game of GAMES.values()) {
      const look = { ...SCREENS.phone, locale: "en", serviceWorkers: "block" };
      const page = await browser.newPage({ ...look, baseURL: relay.origin });
      const session = await page.context().newCDPSession(page);
      const slow = (rate) => TRACES || session.send("Emulation.setCPUThrottlingRate", { rate });
      const slowly = async (act) => {
        relay.delay = () => ONE_WAY_MS;
        await slow(4);
        const result = await act();
        await slow(1);
        relay.delay = () => 0;
        return result;
      };
      if (TRACES) {
        const path = join(TRACES, `${part}-${game.id}.json`);
        await browser.startTracing(page, { path, categories: TRACE_CATEGORIES.split(",") });
      }
      lines.push({ name: game.id, ...(await measure({ server, page, slowly }, game)) });
      if (TRACES) await browser.stopTracing();
      await page.close();
    }
  } finally {
    await browser.close();
    relay.close();
    await server.stop();
  }
  return lines;
}
