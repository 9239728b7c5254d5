import { optionsOf } from "#shared/engine/presets.ts";
import { GAMES } from "#shared/games/registry.ts";
import { usualSeats } from "#test/fixtures/rehearsal.ts";
import { boardOf, expect, switchLanguage } from "./kit.ts";
import { seededTable, test } from "./seeded-kit.ts";

function tableOf(server, id) {
  const game = GAMES.get(id);
  const options = optionsOf(game);
  const names = ["Zoé", "Max", "Lou", "Sam", "Ada", "Tom"].slice(0, usualSeats(game, options));
  return seededTable(server, game, { names, options });
}

const kept = (page) =>
  page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).map(({ url }) => url.split("/").at(-1)).join(" ");
  });
const controlledBy = (page, wishes) =>
  page.waitForFunction(
    (end) => navigator.serviceWorker.controller?.scriptURL.endsWith(end),
    wishes,
  );

test("each game's board shows with only the files that its page names, over the one socket that was opened early", async ({
  server,
  visitor,
}) => {
  const page = await visitor({ screen: "phone" });
  let [named, sockets] = ["", []];
  page.on("websocket", (socket) => sockets.push(socket.url()));
  // Any other file is left waiting. So is all of the app, until the socket is there.
  await page.route("**/assets/*", async (route) => {
    const { pathname } = new URL(route.request().url());
    if (!pathname.startsWith("/assets/first-")) await expect.poll(() => sockets).toHaveLength(1);
    if (named.includes(pathname)) await route.continue();
  });
  for (const game of GAMES.keys()) {
    const { id, keys } = await tableOf(server, game);
    const headers = { "Accept-Language": "en" };
    named = await (await fetch(`${server.origin}/t/${id}`, { headers })).text();
    sockets = [];
    await page.goto(`/t/${id}#key=${keys[0]}`, { waitUntil: "commit" });
    await expect(boardOf(page)).toBeVisible();
    expect(sockets).toEqual([`${server.origin.replace("http", "ws")}/api/tables/${id}/ws`]);
    await page.goto("about:blank");
  }
});

test("a first script that comes after the app opens no second socket", async ({
  server,
  visitor,
}) => {
  const page = await visitor();
  await page.addInitScript(() => {
    window.opened = 0;
    window.WebSocket = class extends WebSocket {
      constructor(...details) {
        super(...details);
        window.opened++;
      }
    };
  });
  await page.route("**/assets/first-*", async (route) => {
    await expect(boardOf(page)).toBeVisible();
    await route.continue();
  });
  const { id, keys } = await tableOf(server, "quidditch");
  await page.goto(`/t/${id}#key=${keys[0]}`, { waitUntil: "load" });
  expect(await page.evaluate(() => window.opened)).toBe(1);
});

test("the site is kept in the reader's language, and a later visit needs only a socket's handshake", async ({
  server,
  visitor,
}) => {
  const page = await visitor({ serviceWorkers: "allow" });
  const table = await tableOf(server, "quidditch");
  await table.open(page, 0);
  await controlledBy(page, "language=en");
  expect(await kept(page)).toContain("words-raid-en");
  expect(await kept(page)).not.toMatch(/words-\S+-(fr|es|de)-\S{8}\.js/);

  await page.goto("/");
  await switchLanguage(page, "Français");
  await controlledBy(page, "language=fr");
  expect(await kept(page)).toContain("words-raid-fr");

  const sent = [];
  page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(payload)));
  const answer = await page.goto(`/t/${table.id}`);
  expect(answer.headers().vary ?? "").not.toContain("Accept-Language");
  await expect(boardOf(page)).toBeVisible();
  await expect(page.getByRole("list", { name: "Joueurs" })).toContainText("Zoévous");
  await expect.poll(() => sent.join()).toContain('"looking"');
  expect(sent.join()).not.toContain('"hello"');

  const reloaded = await page.reload();
  expect(reloaded.headers().vary).toContain("Accept-Language");
});

test("for a reader who saves data, only what has been used is kept", async ({
  server,
  visitor,
}) => {
  const page = await visitor({ serviceWorkers: "allow" });
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "connection", { value: { saveData: true } }),
  );
  await (await tableOf(server, "quidditch")).open(page, 0);
  await controlledBy(page, "lean");
  expect(await kept(page)).toContain("quidditch-rules");
  expect(await kept(page)).not.toContain("harmone");
  await page.goto("/rules/harmone");
  await expect.poll(() => kept(page)).toContain("harmone-rules");
});
