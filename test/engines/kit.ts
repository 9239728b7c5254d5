import { writeFileSync } from "node:fs";
import { expect, SCREENS } from "#test/browser/kit.ts";
import { test as base } from "#test/browser/seeded-kit.ts";
import { reasonToSkip } from "../../scripts/programs.js";
import { launchFirefox } from "./firefox.ts";
import { relaySite } from "./site.ts";
import { tabOf } from "./tab.ts";
import { launchWebKit } from "./webkit.ts";

const ENGINES = { WebKit: launchWebKit, Firefox: launchFirefox };

export const test = base.extend({
  /** The browser that the project is named after, or null if it is not installed. */
  engine: [
    async ({ server: _outlivesIt }, use, { project }) => {
      const engine = reasonToSkip(project.name) ? null : await ENGINES[project.name]();
      await use(engine);
      await engine?.close();
    },
    { scope: "worker" },
  ],

  site: async ({ server }, use) => {
    const site = await relaySite(server);
    await use(site);
    site.close();
  },

  /** A phone-sized tab with nothing stored. An error or a breach of the policy fails the test. */
  tab: async ({ engine, site }, use, running) => {
    running.skip(!engine, reasonToSkip(running.project.name));
    const tab = tabOf(engine, site.origin);
    await tab.resize(SCREENS.phone.viewport);
    await use(tab);
    if (running.status !== "passed")
      writeFileSync(running.outputPath("failure.png"), await tab.screenshot());
    await tab.goto("about:blank");
    expect(site.faults).toEqual([]);
  },
});
