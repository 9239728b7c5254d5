import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import axe from "axe-core";
import { startProxy } from "#test/fixtures/proxy.ts";
import { startServer } from "#test/fixtures/server.ts";
import { seedTab } from "./luck.ts";

export { expect };

export const SCREENS = {
  phone: { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true },
  desktop: { viewport: { width: 1440, height: 900 } },
};

/** A page that was drawn at build time loads before it is alive. Given a `waitUntil`, `goto` waits for no more. */
function awaitLife(page) {
  for (const method of ["goto", "reload"]) {
    const go = page[method].bind(page);
    page[method] = async (...given) => {
      const response = await go(...given);
      if (!given.at(-1)?.waitUntil) await page.locator("#still").waitFor({ state: "detached" });
      return response;
    };
  }
}

export const test = base.extend({
  /** Settings for the server's environment. Set with `test.use({ serverEnv })`. */
  serverEnv: [{}, { scope: "worker", option: true }],
  serverFlags: [["--no-rate-limit"], { scope: "worker", option: true }],

  server: [
    async ({ serverEnv, serverFlags }, use) => {
      const server = await startServer({ env: serverEnv, flags: serverFlags });
      await use(server);
      await server.stop();
    },
    { scope: "worker" },
  ],

  /** A relay to the server that the test can slow or break. Give its `origin` to a visitor. */
  relay: async ({ server }, use) => {
    const relay = await startProxy(server.port);
    await use(relay);
    relay.close();
  },

  /**
   * Opens a page in a browser context of its own. Events are not paced unless `animation` says so.
   * A script taps faster than any hand, so each tap counts unless `doubleTaps` says otherwise.
   * An exception or a breach of the content security policy in any page fails the test.
   * A test that causes errors on purpose lists them in `raises`, and must get exactly those.
   */
  visitor: async ({ browser, server }, use) => {
    const contexts = [];
    const faults = [];
    const expected = [];
    await use(
      async ({
        screen = "desktop",
        name,
        animation = "none",
        doubleTaps = "off",
        origin = server.origin,
        raises = [],
        ...options
      } = {}) => {
        const context = await browser.newContext({
          baseURL: origin,
          locale: "en-GB",
          reducedMotion: animation === "none" ? "reduce" : "no-preference",
          serviceWorkers: "block",
          ...SCREENS[screen],
          storageState: {
            cookies: [],
            origins: [
              {
                origin,
                localStorage: Object.entries({
                  animation,
                  doubleTaps,
                  muted: true,
                  name: name ?? "",
                }).map(([key, value]) => ({
                  name: `tablee.${key}`,
                  value: JSON.stringify(value),
                })),
              },
            ],
          },
          ...options,
        });
        contexts.push(context);
        context.on("page", awaitLife);
        expected.push(...raises.map((text) => expect.stringContaining(text)));
        context.on("weberror", (fault) => faults.push(fault.error().stack));
        context.on("console", (message) => {
          if (/Content Security Policy|^\w*Error: /.test(message.text()))
            faults.push(message.text());
        });
        const page = await context.newPage();
        await seedTab(page);
        return page;
      },
    );
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual(expected);
  },
});

async function post(server, path, key, body) {
  const headers = { Authorization: `Bearer ${key}` };
  const response = await fetch(`${server.origin}/api/${path}`, {
    method: "POST",
    headers,
    body: JSON.stringify(body),
  });
  const reply = await response.json();
  if (reply.error) throw new Error(reply.error.message);
  return reply;
}

/**
 * Starts an online table through the API and opens it in each player's page. A player is
 * `{ page, name }`, `{ name }` for a seat that the test plays itself, or a bot's level. A test that
 * depends on the deal or the dice takes its server from `seeded-kit.ts`, where they are seeded.
 */
export async function seatPlayers(server, { players, ...request }) {
  const keys = players.map(() => crypto.randomUUID());
  const host =
    keys[
      Math.max(
        0,
        players.findIndex((player) => player.name),
      )
    ];
  const create = server.createSeeded ?? ((key, body) => post(server, "tables", key, body));
  const { id } = await create(host, { ...request, seats: players.length });
  const command = (key, body) => post(server, `tables/${id}/commands`, key, body);
  for (const [seat, player] of players.entries()) {
    if (player.name) await command(keys[seat], { type: "sit", seat, name: player.name });
    else await command(host, { type: "addBot", seat, level: player });
  }
  await command(host, { type: "start" });
  for (const [seat, { page }] of players.entries()) {
    if (!page) continue;
    await page.goto(`/t/${id}#key=${keys[seat]}`);
    await expect(boardOf(page)).toBeVisible();
  }
  return {
    id,
    keys,
    send: (seat, body) => command(keys[seat], body),
    /** What the API shows a seat, or a spectator. */
    async snapshot(seat = null) {
      const headers = seat === null ? {} : { Authorization: `Bearer ${keys[seat]}` };
      return (await fetch(`${server.origin}/api/tables/${id}`, { headers })).json();
    },
  };
}

export const boardOf = (page) => page.locator("section.board");
export const statusOf = (page) => page.locator(".status-line");
export const endingOf = (page) => page.locator("dialog.ending");

/** AxeBuilder reaches into frames, but takes three times as long as axe alone. */
export async function violationsIn(page) {
  const options = { resultTypes: ["violations"] };
  if (page.frames().length > 1)
    return (await new AxeBuilder({ page }).options(options).analyze()).violations;
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  return page.evaluate(async (given) => (await window.axe.run(given)).violations, options);
}

export async function expectAccessible(page) {
  const found = (await violationsIn(page)).flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
  );
  expect(found).toEqual([]);
}

export async function expectNoSidewaysScroll(page) {
  const spill = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect(spill).toBeLessThanOrEqual(0);
}

/** Picks a language, by its own name, in the header's menu. */
export async function switchLanguage(page, name) {
  await page.locator(".language-switch").click();
  await page.getByRole("dialog").getByRole("button", { name }).click();
  await expect(page.locator(".language-switch")).toHaveText(name);
}
