import { startCardService } from "#test/fixtures/card-service.ts";
import { test as base } from "./kit.ts";

/** The site, with the stand-in for the card service behind it. */
export const test = base.extend({
  service: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
    async ({}, use) => {
      const service = await startCardService();
      await use(service);
      await service.stop();
    },
    { scope: "worker" },
  ],
  serverEnv: [
    ({ service }, use) => use({ CARD_SERVICE_URL: service.url, CARD_SERVICE_TIMEOUT_MS: "4000" }),
    { scope: "worker" },
  ],
});
