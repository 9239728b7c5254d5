import { runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { range } from "#shared/engine/list.ts";
import { DESK_DAYS } from "#shared/protocol/desk.ts";
import { Caller } from "#test/fixtures/caller.ts";
import { app } from "../../worker/api/app.ts";
import { DeskObject, MOST_REPORTS } from "../../worker/desk/desk-object.ts";
import { TableTally } from "../../worker/desk/table-tally.ts";
import { BATCH, ERROR_PAUSE_MS, Tally } from "../../worker/desk/tally.ts";
import { deskOf } from "../../worker/env.ts";
import { follow, holdClock, inStorage, newCaller, newKey } from "./kit.ts";

const TOKEN = "a-token-for-the-tests";
const soon = (look) => expect.poll(look, { timeout: 60_000 });
const inDesk = (look) => runInDurableObject(deskOf(env), (_object, { storage }) => look(storage));
const siteWith = (ADMIN_TOKEN) =>
  new Caller("http://localhost", (url, init) => app.request(url, init, { ...env, ADMIN_TOKEN }));

function admin(path = "", { address = newKey(), ...request } = {}) {
  const headers = { "CF-Connecting-IP": address };
  return siteWith(TOKEN).request(`admin${path}`, { key: TOKEN, headers, ...request });
}

const overview = async () => (await admin()).body;

/** Stands in for the desk, and keeps what it is told. */
function listeningDesk() {
  const batches = [];
  return { batches, DESK: { getByName: () => ({ tell: (batch) => void batches.push(batch) }) } };
}

beforeEach(() =>
  inDesk(({ sql }) => void sql.exec("DELETE FROM counts; DELETE FROM errors; DELETE FROM reports")),
);

test("tables made and finished are counted by day and game, with nothing about a player", async () => {
  const caller = newCaller();
  await caller.table({ game: "harmone" });
  const table = await caller.table({ seats: 1 });
  await table.must(table.host, { type: "sit", name: "Marker", salt: "Marker" });
  await table.must(table.host, { type: "chat", text: "Marker" });
  await table.must(table.host, { type: "start" });
  table.keys.push(table.host);
  await table.play(5);
  await table.must(table.host, { type: "resign" });
  const day = new Date().toISOString().slice(0, 10);
  await soon(async () => (await overview()).days).toMatchObject([
    { day, game: "harmone", made: 1, finished: 0 },
    { day, game: "raid", made: 1, finished: 1 },
  ]);
  const held = await overview();
  const { seq } = await table.see();
  expect(held.days[1].rows).toBeGreaterThan(seq);
  expect(held.days[1].rows).toBeLessThan(seq + 15);
  expect(held.days[1].requests).toBeGreaterThan(seq);
  expect(JSON.stringify(held)).not.toMatch(new RegExp(`Marker|${table.id}|${table.host}`));
  expect(await inDesk((storage) => storage.getAlarm())).toBeNull();
});

test("a long game is told in a few batches, and each update once, though the table sleeps", () => {
  const desk = listeningDesk();
  const last = 2 * BATCH + 50;
  const at = (seq) => ({ game: "raid", seq, status: seq === last ? "finished" : "playing" });
  for (const seq of range(last)) new TableTally(desk).changed(at(seq), at(seq + 1));
  expect(desk.batches.map(({ counts }) => [counts.rows, counts.finished])).toEqual([
    [BATCH, 0],
    [BATCH, 0],
    [50, 1],
  ]);
});

test("an error that repeats is told once a minute, with its count", () => {
  const wait = holdClock();
  const desk = listeningDesk();
  const tally = new Tally(desk);
  for (const _ of range(100)) tally.error("raid", "rules_failed");
  wait(ERROR_PAUSE_MS);
  tally.error("raid", "rules_failed");
  expect(desk.batches.map(({ errors }) => errors.rules_failed)).toEqual([1, 100]);
});

test("a table's error reaches the desk by its name alone", async () => {
  const table = await newCaller().playing(["human"]);
  await inStorage(table.id, ({ sql }) => void sql.exec("DROP TABLE log"));
  expect((await table.send(table.host, { type: "chat", text: "Marker" })).status).toBe(503);
  await soon(async () => (await overview()).errors).toEqual([
    { day: expect.any(String), game: "raid", event: "command_failed", count: 1 },
  ]);
});

test.each([
  ["fails", () => Promise.reject(new Error("The desk is down"))],
  ["does not answer", (until) => until],
])("a game is made and played to its end while the desk %s", async (_, answer) => {
  let isOver = false;
  const held = async () => {
    while (!isOver) await scheduler.wait(20);
  };
  const tell = vi.spyOn(DeskObject.prototype, "tell").mockImplementation(() => answer(held()));
  onTestFinished(() => {
    isOver = true;
    tell.mockRestore();
  });
  const table = await newCaller().playing(["human"]);
  await table.play(3);
  await table.must(table.host, { type: "resign" });
  expect((await table.record()).status).toBe(200);
  await soon(() => tell.mock.calls.some(([{ counts }]) => counts.finished === 1)).toBe(true);
});

test("reports are gathered by table, bounded, and lapse with the counts", async () => {
  const wait = holdClock();
  const { id } = await newCaller().table();
  const tally = new Tally(env);
  for (const reason of ["stalling", "unkind", "stalling"])
    tally.report({ table: id, game: "raid", reason });
  await soon(async () => (await overview()).reports).toEqual([
    { table: id, game: "raid", reasons: { stalling: 2, unkind: 1 }, at: Date.now() },
  ]);
  await admin(`/tables/${id}/dismiss`, { body: {} });
  expect((await overview()).reports).toEqual([]);

  await deskOf(env).tell({
    game: "raid",
    counts: { made: 0, finished: 0, rows: 0, requests: 0 },
    errors: { rules_failed: 1 },
    reports: range(MOST_REPORTS + 5).map((table) => ({ table: `${table}`, reason: "other" })),
  });
  expect((await overview()).reports).toHaveLength(MOST_REPORTS);
  wait(DESK_DAYS * 24 * 3600 * 1000);
  expect(await overview()).toMatchObject({ days: [], errors: [], reports: [] });
});

test("every admin route is off without the secret, and shut without the token", async () => {
  const table = await newCaller().playing(["human"]);
  const routes = [[""], ["record"], ["dismiss", {}], ["erase", {}]];
  for (const [action, body] of routes) {
    const path = action && `/tables/${table.id}/${action}`;
    const replies = [
      await siteWith(undefined).request(`admin${path}`, { key: "undefined", body }),
      await siteWith("").request(`admin${path}`, { key: TOKEN, body }),
      await admin(`${path}?token=${TOKEN}`, { key: null, body }),
      await admin(path, { key: table.host, body }),
      await admin(path, { key: TOKEN.slice(0, -1), body }),
    ];
    expect(replies.map(({ status }) => status)).toEqual([404, 404, 401, 403, 403]);
  }
  expect((await table.see()).status).toBe("playing");
});

test("guesses are slowed, and the right token then tells a guesser nothing", async () => {
  holdClock();
  const statuses = [];
  // The limit counts by the minute, and the minute may turn on the way.
  while (statuses.length < 100 && statuses.at(-1) !== 429)
    statuses.push((await admin("", { key: "guess", address: "192.0.2.1" })).status);
  expect(statuses.length).toBeLessThanOrEqual(61);
  expect((await admin("", { address: "192.0.2.1" })).status).toBe(429);
  expect((await admin("", { address: "192.0.2.2" })).status).toBe(200);
});

test("the site's host watches an unfinished game, without its seed, and no player can", async () => {
  const table = await newCaller().playing(["human", "human"]);
  await table.play(3);
  const review = () => admin(`/tables/${table.id}/record`);
  const { body } = await review();
  expect(body).toMatchObject({ seed: "", outcome: { reason: "unfinished" } });
  expect(body.moves).toHaveLength(3);
  expect((await table.record()).body.error.code).toBe("wrong_status");
  expect((await table.see()).status).toBe("playing");
  for (const key of table.keys) await table.send(key, { type: "resign" });
  expect((await review()).body).toEqual((await table.record()).body);
  const unstarted = await newCaller().table();
  expect((await admin(`/tables/${unstarted.id}/record`)).body.error.code).toBe("wrong_status");
  expect((await admin("/tables/mistyped/record")).body.error.code).toBe("no_table");
});

test("erasing closes a table's sockets, and leaves no row, alarm, listing or report", async () => {
  const caller = newCaller();
  const table = await caller.table({ listed: true });
  await table.must(table.host, { type: "sit", name: "Zoé" });
  const socket = await follow(table.id, { key: table.host });
  new Tally(env).report({ table: table.id, game: "raid", reason: "other" });
  const traces = async () => [
    (await caller.request("lobby?game=raid")).body.tables.some(({ id }) => id === table.id),
    (await overview()).reports.length > 0,
  ];
  await soon(traces).toEqual([true, true]);
  expect((await admin(`/tables/${table.id}/erase`, { body: {} })).status).toBe(200);
  expect(await socket.until(() => socket.closed)).toBe(4404);
  expect((await table.see()).error.code).toBe("no_table");
  await soon(traces).toEqual([false, false]);
  const left = await inStorage(table.id, async (storage) => [
    storage.sql.exec("SELECT name FROM sqlite_master WHERE name NOT LIKE '%cf%'").toArray(),
    await storage.getAlarm(),
  ]);
  expect(left).toEqual([[], null]);
});
