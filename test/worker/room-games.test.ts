import { runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, onTestFinished, test, vi } from "vitest";
import { GAMES } from "#shared/games/registry.ts";
import { verify } from "#shared/table/verify.ts";
import { insideOf, playOut, tableIn } from "#test/fixtures/rooms.ts";
import { RoomStore } from "../../worker/room/room-store.ts";
import { follow, holdClock, newDirectCaller, newKey, stubOf } from "./kit.ts";

const DAY = 24 * 3600_000;

/** A room whose members all have it open. */
async function gathered(...names) {
  const room = await newDirectCaller().room(names);
  room.sockets = await Promise.all(room.keys.map((key) => follow(room.id, { key }, "rooms")));
  room.seen = (look) => room.sockets[0].until(() => look(room.sockets[0].snapshot.inside));
  return room;
}

const play = (room, request) => room.must(room.keys[0], { type: "play", ...request });
const seatedIn = async (room, index = 0) =>
  (await insideOf(room)).tables[index].seats.map(({ member }) => member).sort();

test("everyone present is seated with bots in the gaps, and a cooperative result is shared", async () => {
  const room = await gathered("Zoé", "Max");
  await room.must(newKey(), { type: "join", name: "Asleep" });
  await play(room, { game: "raid", seats: 3, options: { level: 1 } });
  expect(await seatedIn(room)).toEqual([0, 1, null]);
  const table = await tableIn(room);
  const { winners } = await playOut(table);
  const [result] = await room.seen(({ results }) => results.length > 0 && results);
  expect(result).toMatchObject({ table: table.id, game: "raid", botWon: winners.length > 0 });
  expect(result.players.map(({ won }) => won)).toEqual([winners.length > 0, winners.length > 0]);
  expect((await insideOf(room)).tables).toEqual([]);
  expect(verify(GAMES.get("raid"), (await table.record()).body)).toEqual({ result: "verified" });
  expect((await table.see()).room).toBeNull();
});

test("whoever had to watch plays the next game", async () => {
  const room = await gathered("Zoé", "Max", "Inès");
  await play(room, { game: "harmone" });
  expect(await seatedIn(room)).toEqual([0, 1]);
  await (await tableIn(room)).must(room.keys[1], { type: "resign" });
  await room.seen(({ results }) => results.length === 1);
  await play(room, { game: "harmone" });
  expect(await seatedIn(room)).toContain(2);
  const again = await room.send(room.keys[0], { type: "play", game: "raid", players: [2] });
  expect(again.body.error.reason).toBe("at_table");
});

test("the game with most votes starts once everyone has voted, as it was last set up", async () => {
  const room = await gathered("Zoé", "Max", "Inès");
  await play(room, { game: "aelwyn", clock: { seconds: 300 } });
  await room.must(room.keys[0], { type: "close", table: (await tableIn(room)).id });
  await room.must(room.keys[0], { type: "vote", game: "raid" });
  await room.must(room.keys[1], { type: "vote", game: "aelwyn" });
  expect((await insideOf(room)).tables).toEqual([]);
  await room.must(room.keys[2], { type: "vote", game: "aelwyn" });
  expect(await (await tableIn(room)).see()).toMatchObject({
    game: "aelwyn",
    status: "playing",
    clock: { seconds: 300 },
  });
  expect((await insideOf(room)).members.map(({ vote }) => vote)).toEqual([null, null, null]);
});

test("a child on a parent's phone has a seat of its own, casts no vote, and leaves with them", async () => {
  const room = await gathered("Zoé", "Max");
  const child = newKey();
  await room.must(room.keys[1], { type: "bring", key: child, name: "Léo" });
  expect(
    (await room.send(room.keys[1], { type: "bring", key: room.keys[0], name: "Mine" })).status,
  ).toBe(403);
  for (const key of room.keys) await room.must(key, { type: "vote", game: "aelwyn" });
  expect(await seatedIn(room)).toEqual([0, 1, 2]);
  const table = await tableIn(room);
  expect((await table.see(child)).you).not.toBeNull();

  await room.must(room.keys[0], { type: "remove", member: 1 });
  expect((await insideOf(room)).members.map(({ name }) => name)).toEqual(["Zoé"]);
  for (const key of [room.keys[1], child])
    expect((await table.see(key)).error.reason).toBe("removed");
  expect((await table.see()).seats.filter(({ standIn }) => standIn === "left")).toHaveLength(2);
});

test("the host hands a dead phone's seat to a bot, then to a member, who gets its hand and its result", async () => {
  const room = await gathered("Zoé", "Max", "Inès");
  await play(room, { game: "harmone", players: [0, 1] });
  const table = await tableIn(room);
  const { you: seat, view } = await table.see(room.keys[1]);
  const hand = (to) => room.send(room.keys[0], { type: "handOver", table: table.id, seat, to });
  expect((await hand(0)).body.error.reason).toBe("at_table");
  await hand(2);
  expect(await table.see(room.keys[2])).toMatchObject({ you: seat, view });
  expect(await table.see(room.keys[1])).toMatchObject({ you: null, keptSeat: null });
  await room.seen(({ tables }) => tables[0].seats[seat].member === 2);

  await hand(null);
  await room.seen(({ tables }) => tables[0].seats[seat].away);
  await table.must(room.keys[2], { type: "sit", name: "Inès" });
  await room.seen(({ tables }) => !tables[0].seats[seat].away);
  await table.must(room.keys[0], { type: "resign" });
  const [{ players }] = await room.seen(({ results }) => results.length > 0 && results);
  expect(players[seat]).toEqual({ member: 2, name: "Inès", won: true });
});

test("a private table becomes a room with its people and its result, and a listed one cannot", async () => {
  const caller = newDirectCaller();
  const table = await caller.playing(["human", "human"], { game: "harmone" });
  const make = (id, key) => caller.request("rooms", { key, body: { table: id } });
  expect((await make(table.id, newKey())).status).toBe(403);
  const room = await caller.room([], { key: table.keys[1], table: table.id });
  room.keys = table.keys;
  expect(room.id).toContain((await table.see(table.keys[0])).room);
  expect((await make(table.id, table.keys[0])).body.error.reason).toBe("in_room");
  await table.must(table.keys[0], { type: "resign" });
  await expect.poll(async () => (await insideOf(room)).results.length).toBe(1);
  expect(await insideOf(room)).toMatchObject({
    host: 0,
    members: [{ name: "Player 1" }, { name: "Player 2" }],
  });

  const listed = await caller.playing(["human", "human"], { listed: true });
  expect((await make(listed.id, listed.keys[0])).status).toBe(403);
});

test("someone who sits at a waiting table that has become a room is a member of it", async () => {
  const caller = newDirectCaller();
  const table = await caller.table();
  await table.must(table.host, { type: "sit", name: "Zoé" });
  const room = await caller.room([], { key: table.host, table: table.id });
  const guest = newKey();
  await table.must(guest, { type: "sit", name: "Max" });
  await expect.poll(async () => (await room.see(guest)).standing).toBe("member");
});

test("a table plays to its end while its room is down, and the result arrives later, once", async () => {
  const wait = holdClock();
  const room = await gathered("Zoé", "Max");
  await play(room, { game: "quidditch" });
  const table = await tableIn(room);
  const down = vi.spyOn(RoomStore.prototype, "room", "get").mockImplementation(() => {
    throw new Error("The room is down");
  });
  const logged = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => vi.restoreAllMocks());
  await playOut(table, 6);
  expect(down).not.toHaveBeenCalled();
  await playOut(table);
  await expect.poll(() => logged.mock.calls.join()).toContain("room_failed");
  down.mockRestore();
  expect((await insideOf(room)).results).toEqual([]);
  for (const _ of [1, 2]) {
    wait(60_000);
    await runDurableObjectAlarm(stubOf(table.id));
    expect((await insideOf(room)).results).toHaveLength(1);
  }
});

test("a replay is kept for as long as its room, and is erased with it", async () => {
  const wait = holdClock();
  const room = await gathered("Zoé", "Max");
  const tables = [];
  for (const count of [1, 2]) {
    await play(room, { game: "harmone" });
    tables.push(await tableIn(room));
    if (count === 2) break;
    await tables[0].must(room.keys[1], { type: "resign" });
    await room.seen(({ results }) => results.length === 1);
  }
  const alive = () =>
    Promise.all(
      tables.map(async (table) => {
        await runDurableObjectAlarm(stubOf(table.id));
        return !(await table.see()).error;
      }),
    );
  wait(100 * DAY);
  expect(await alive()).toEqual([true, false]);
  await room.seen(({ tables }) => tables.length === 0);
  wait(150 * DAY);
  expect(await alive()).toEqual([true, false]);

  await room.must(room.keys[0], { type: "erase" });
  expect((await room.see(room.keys[0])).error.code).toBe("no_room");
  await expect.poll(async () => (await tables[0].see()).error?.code).toBe("no_table");
  const stub = env.ROOMS.getByName(room.id.slice(0, 30));
  expect(await runInDurableObject(stub, (_, { storage }) => [...storage.kv.list()])).toEqual([]);
});
