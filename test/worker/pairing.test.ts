import { listDurableObjectIds, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { range } from "#shared/engine/list.ts";
import { optionsOf } from "#shared/engine/presets.ts";
import { GAMES } from "#shared/games/registry.ts";
import { addressOf } from "../../worker/address.ts";
import { tableId } from "../../worker/ids.ts";
import { SILENCE_MS } from "../../worker/live/audience.ts";
import { ARRIVAL_MS } from "../../worker/lobby/herald.ts";
import { LobbyObject } from "../../worker/lobby/lobby-object.ts";
import { PLACES } from "../../worker/lobby/posting.ts";
import { TableObject } from "../../worker/table/table-object.ts";
import { follow, holdClock, inStorage, newCaller, newKey } from "./kit.ts";

const caller = newCaller();
const soon = (look) => expect.poll(look, { timeout: 60_000 });
const from = (address = newKey()) => ({ "CF-Connecting-IP": address });
const inLobby = (look, game = "raid") =>
  runInDurableObject(env.LOBBIES.getByName(game), (_object, { storage }) => look(storage.sql));
const lobbyFrom = async (address) =>
  (await caller.request("lobby?game=raid", { headers: from(address) })).body.tables;
const listingOf = async ({ id }) => (await lobbyFrom()).find((table) => table.id === id);
const see = async ({ id, key }) => (await caller.request(`tables/${id}`, { key })).body;

async function play({ key = newKey(), address, ...request } = {}) {
  const body = { game: "raid", ...request };
  const { status, body: reply } = await caller.request("lobby/play", {
    key,
    body,
    headers: from(address),
  });
  return { key, status, ...reply };
}

/** A listed table made by hand. Its host may sit, and may open it. */
async function host({ address, sits = true, opens = true, ...request } = {}) {
  const key = newKey();
  const options = optionsOf(GAMES.get("raid"));
  const body = { game: "raid", seats: 2, listed: true, options, ...request };
  const { id } = (await caller.request("tables", { key, body, headers: from(address) })).body;
  if (sits) await caller.known(id, [key]).must(key, { type: "sit", name: "Zoé" });
  return { id, key, socket: sits && opens ? await follow(id, { key }) : null };
}

function breaking(object, method) {
  const spy = vi.spyOn(object.prototype, method).mockImplementation(() => {
    throw new Error(`${method} is down`);
  });
  onTestFinished(() => spy.mockRestore());
}

beforeEach(() => inLobby((sql) => void sql.exec("DELETE FROM listings")));

test.each([...GAMES.keys()])(
  "those who ask at once for %s meet, on its first preset",
  async (id) => {
    holdClock();
    const game = GAMES.get(id);
    const seats = Math.max(2, game.seats(optionsOf(game)).min);
    const players = await Promise.all(range(seats).map(() => play({ game: id })));
    const seen = await Promise.all(players.map(see));
    expect(new Set(players.map((player) => player.id)).size).toBe(1);
    expect(seen.map(({ you }) => you).sort()).toEqual(range(seats));
    expect(seen[0]).toMatchObject({ status: "playing", listed: true, options: optionsOf(game) });
  },
);

test("a request sent again gets the same seat, and takes no second one", async () => {
  holdClock();
  const first = await play();
  expect(await play(first)).toEqual(first);
  expect((await see(first)).status).toBe("waiting");
  const key = newKey();
  const twice = await Promise.all([play({ key }), play({ key })]);
  expect(twice.map(({ id }) => id)).toEqual([first.id, first.id]);
});

test("someone who keeps the table open is met long after", async () => {
  const wait = holdClock();
  const first = await play();
  await follow(first.id, first);
  wait(15 * 60_000);
  expect((await play()).id).toBe(first.id);
});

test("nobody is paired with a host who closed the page, or who never opened it", async () => {
  const wait = holdClock();
  const closer = await play();
  const { socket } = await follow(closer.id, closer);
  await soon(() => listingOf(closer)).toMatchObject({ present: 1 });
  socket.close(1000);
  await soon(() => listingOf(closer)).toMatchObject({ present: 0 });
  const absent = await play();
  wait(ARRIVAL_MS);
  const third = await play();
  expect(new Set([closer.id, absent.id, third.id]).size).toBe(3);
});

test("nor with one whose page has stopped pinging, though its socket never closed", async () => {
  const lost = await host();
  lost.socket.write("ping");
  await lost.socket.until(() => lost.socket.of("pong").length);
  await soon(() => listingOf(lost)).toMatchObject({ present: 1 });
  const pinged = Date.now();
  holdClock();
  vi.setSystemTime(pinged + SILENCE_MS);
  expect((await play()).id).not.toBe(lost.id);
  expect(await listingOf(lost)).toMatchObject({ present: 0 });
});

test("nor at a table whose host has gone while a guest stays, until the host is back", async () => {
  holdClock();
  const table = await host({ seats: 3, opens: false });
  const guest = newKey();
  await caller.known(table.id, []).must(guest, { type: "sit", name: "Max" });
  await follow(table.id, { key: guest });
  await soon(() => listingOf(table)).toMatchObject({ present: 1 });
  expect((await play()).id).not.toBe(table.id);
  await play();
  await follow(table.id, table);
  await soon(() => listingOf(table)).toMatchObject({ present: 2 });
  expect((await play()).id).toBe(table.id);
});

test("pairing passes over other options and tables with no clock, and prefers one's language", async () => {
  holdClock();
  const game = "hogwarts";
  const [usual, other] = GAMES.get(game).presets.map(({ options }) => ({ game, options }));
  const tables = [
    await host({ ...usual, language: "fr", clock: null }),
    await host({ ...other, language: "fr" }),
    await host({ ...usual, language: "en" }),
    await host({ ...usual, language: "fr" }),
  ];
  const lobby = async () => (await caller.request(`lobby?game=${game}`)).body.tables;
  await soon(async () => (await lobby()).filter(({ present }) => present)).toHaveLength(4);
  const met = [];
  for (const _ of range(3)) met.push((await play({ game, language: "fr" })).id);
  expect(met.map((id) => tables.findIndex((table) => table.id === id))).toEqual([3, 2, -1]);
});

test("the lobby keeps only an address's few tables, and neither it nor they keep the address", async () => {
  const address = "192.0.2.100";
  for (const _ of range(PLACES.anAddress + 3)) await host({ address, sits: false });
  await soon(lobbyFrom).toHaveLength(PLACES.anAddress);
  const rows = await inLobby((sql) => sql.exec("SELECT * FROM listings").toArray());
  expect(rows).toHaveLength(PLACES.anAddress);
  const { id } = rows[0];
  const stored = await inStorage(id, ({ kv, sql }) => [
    ...kv.list(),
    ...sql.exec("SELECT * FROM log"),
  ]);
  const hashed = addressOf(new Request("http://localhost", { headers: from(address) }));
  for (const trace of [address, hashed])
    expect(JSON.stringify([rows, stored])).not.toContain(trace);
});

test("a socket that opens and closes without end stops writing to the lobby", async () => {
  holdClock();
  const table = await host({ opens: false });
  const update = vi.spyOn(LobbyObject.prototype, "update");
  onTestFinished(() => update.mockRestore());
  for (const _ of range(30)) {
    const follower = await follow(table.id, table);
    follower.socket.close(1000);
    await follower.until(() => follower.closed);
  }
  await soon(() => listingOf(table)).toMatchObject({ present: 0 });
  expect(update.mock.calls.length).toBeGreaterThan(20);
  expect(update.mock.calls.length).toBeLessThanOrEqual(42);
});

test("a listing left by the first release, with its typed names, is never shown", async () => {
  const listing = JSON.stringify({ id: "old", game: "raid", free: 1, names: ["Zoé"] });
  await inLobby(
    (sql) => void sql.exec("INSERT INTO listings VALUES ('old', 1, ?, ?)", Date.now(), listing),
  );
  expect(await lobbyFrom()).toEqual([]);
});

test("a request that is malformed or over the limit leaves no table behind", async () => {
  const address = "192.0.2.9";
  const limited = addressOf(new Request("http://localhost", { headers: from(address) }));
  const before = await listDurableObjectIds(env.TABLES);
  const replies = [
    await play({ game: "chess" }),
    await play({ language: "xx" }),
    await play({ salt: "x".repeat(200) }),
    await play({ key: "short" }),
  ];
  expect(replies.map(({ status }) => status)).toEqual([400, 400, 400, 401]);
  holdClock();
  while ((await env.NEW_TABLES.limit({ key: limited })).success);
  expect((await play({ address })).error.code).toBe("slow_down");
  expect(await listDurableObjectIds(env.TABLES)).toHaveLength(before.length);
});

test("a table that fails to seat its maker is erased", async () => {
  breaking(TableObject, "welcome");
  const { key, error } = await play();
  expect(error.code).toBe("unavailable");
  expect((await see({ id: tableId(key, "play raid") })).error.code).toBe("no_table");
  await soon(lobbyFrom).toEqual([]);
});

test("with the lobby down, asking to play makes nothing, and a paired table plays on", async () => {
  holdClock();
  const { id, key } = await play();
  for (const method of ["update", "pair", "list"]) breaking(LobbyObject, method);
  const refused = await play();
  expect(refused.error.code).toBe("unavailable");
  expect((await see({ id: tableId(refused.key, "play raid") })).error.code).toBe("no_table");
  const table = caller.known(id, [key, newKey()]);
  await follow(id, { key });
  await table.must(table.keys[1], { type: "sit", name: "Max" });
  await table.play(3);
  expect((await table.see()).seq).toBe(5);
});
