import { runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, test, vi } from "vitest";
import { aliasName } from "#shared/protocol/aliases.ts";
import { Caller } from "#test/fixtures/caller.ts";
import { app } from "../../worker/api/app.ts";
import { LISTING_LIFETIME_MS } from "../../worker/lobby/listings.ts";
import { holdClock, newCaller } from "./kit.ts";

async function listed({ id }, query = "") {
  return (await newCaller().request(`lobby${query}`)).body.tables.find((table) => table.id === id);
}

const soon = (look) => expect.poll(look, { timeout: 60_000 });

test("the lobby shows a listed table while it has a free seat, by game and language", async () => {
  const caller = newCaller();
  const [hidden, invited] = [
    await caller.table(),
    await caller.table({ listed: true, invited: true }),
  ];
  const table = await caller.table({ listed: true, language: "fr" });
  await table.must(table.host, { type: "sit", name: "Zoé" });
  const [{ alias }] = (await table.see()).seats;
  await soon(() => listed(table)).toMatchObject({
    game: "raid",
    seats: 2,
    free: 1,
    names: [aliasName(alias, "fr")],
    clock: { seconds: 90 },
  });
  expect(await listed(table, "?game=raid&language=fr")).toBeDefined();
  expect([await listed(table, "?language=en"), await listed(table, "?game=harmone")]).toEqual([
    undefined,
    undefined,
  ]);
  expect([await listed(hidden), await listed(invited)]).toEqual([undefined, undefined]);
  await table.must(table.host, { type: "addBot" });
  await soon(() => listed(table)).toBeUndefined();
});

test("a stale entry expires, and late news does not bring a table back", async () => {
  const wait = holdClock();
  const table = await newCaller().table({ listed: true });
  const listing = await vi.waitUntil(() => listed(table), { timeout: 60_000 });
  wait(LISTING_LIFETIME_MS + 1);
  expect(await listed(table)).toBeUndefined();
  const lobby = env.LOBBIES.getByName("raid");
  await runDurableObjectAlarm(lobby);
  const kept = await runInDurableObject(lobby, (_object, { storage }) =>
    storage.sql.exec("SELECT id FROM listings").toArray(),
  );
  expect(kept).toEqual([]);
  const posting = { table: listing, origin: "0000", welcoming: false };
  await lobby.update({ id: table.id, stamp: Date.now() + 2, posting: null });
  await lobby.update({ id: table.id, stamp: Date.now() + 1, posting });
  expect(await listed(table)).toBeUndefined();
  await lobby.update({ id: table.id, stamp: Date.now() + 3, posting });
  expect(await listed(table)).toEqual(listing);
});

test("a listed table plays while its lobby is down", async () => {
  const lobby = env.LOBBIES.getByName("quidditch");
  await runInDurableObject(
    lobby,
    (_object, { storage }) => void storage.sql.exec("DROP TABLE listings"),
  );
  const caller = newCaller();
  const table = await caller.playing(["human", "human"], { game: "quidditch", listed: true });
  await table.play(3);
  expect((await table.see()).seq).toBe(6);
  expect((await caller.request("lobby?game=quidditch")).body.error.code).toBe("unavailable");
  expect((await caller.request("lobby")).status).toBe(200);
});

test("the GAMES setting picks the games on offer", async () => {
  const caller = new Caller("http://localhost", (url, init) =>
    app.request(url, init, { ...env, GAMES: "harmone, aelwyn" }),
  );
  expect((await caller.request("games")).body.games.map(({ id }) => id)).toEqual([
    "harmone",
    "aelwyn",
  ]);
  await expect(caller.table({ game: "raid" })).rejects.toThrow(/"raid" is unknown/);
  expect((await caller.fetch("http://localhost/embed/raid")).status).toBe(404);
});
