import { abortAllDurableObjects, runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, onTestFinished, test, vi } from "vitest";
import { digest } from "#shared/engine/chance.ts";
import { GAMES } from "#shared/games/registry.ts";
import { LIMITS } from "#shared/protocol/limits.ts";
import { boundOf } from "#shared/table/bound.ts";
import { LATEST_ALARM_MS } from "#shared/table/downtime.ts";
import { BLOCK_ROWS } from "#shared/table/table.ts";
import { verify } from "#shared/table/verify.ts";
import { rehearse } from "#test/fixtures/rehearsal.ts";
import { addressOf, networkOf } from "../../worker/address.ts";
import { app } from "../../worker/api/app.ts";
import { RATES } from "../../worker/live/allowance.ts";
import { LONG_COMMAND } from "../../worker/table/enquiries.ts";
import { SqlJournal } from "../../worker/table/sql-journal.ts";
import {
  follow,
  holdClock,
  inStorage,
  inTurn,
  newCaller,
  newKey,
  stored,
  storedWithChat,
  stubOf,
} from "./kit.ts";

const DAY = 24 * 3600 * 1000;
const raid = GAMES.get("raid");
const ring = (table) => runDurableObjectAlarm(stubOf(table.id));
const from = (address) => ({ "CF-Connecting-IP": address });

function spy(object, method) {
  const spied = vi.spyOn(object, method);
  onTestFinished(() => spied.mockRestore());
  return spied;
}

/** How many requests pass before the first 429. A limit counts by the minute, which may turn once. */
async function passing(request, most) {
  let passed = 0;
  while (passed <= most && (await request(passed)).status !== 429) passed++;
  return passed;
}

const lightRaid = () =>
  newCaller().playing(["human", "human"], { options: { mode: "light" }, clock: { seconds: 90 } });

test("flipping a coin renews no clock, and is slowed, while a real move still passes", async () => {
  const wait = holdClock();
  const table = await lightRaid();
  const [key] = await table.nextMove();
  const socket = await follow(table.id, { key, moves: true });
  const place = () => socket.snapshot.seats[socket.snapshot.you];
  const play = (move) => socket.command({ type: "move", n: place().n, move });
  const { deadline } = place();
  wait(80_000);
  const flips = await inTurn(RATES.repeats.burst + 1, () => play({ type: "coin" }));
  expect(flips.slice(-2).map(({ error }) => error?.code)).toEqual([undefined, "slow_down"]);
  expect(place().deadline).toBe(deadline);
  expect((await play(socket.snapshot.moves[0])).type).toBe("done");
});

test("leaving and sitting again wins no time, and is slowed", async () => {
  const wait = holdClock();
  const table = await lightRaid();
  const [key] = await table.nextMove();
  const { seats, you } = await table.see(key);
  wait(80_000);
  // Both go straight to the object, so that they keep their order and no bot plays in between.
  const outAndIn = () =>
    runInDurableObject(stubOf(table.id), (object) => {
      const send = (command) =>
        object.command({ key: digest(key), address: "" }, JSON.stringify(command));
      return Promise.all([send({ type: "leave" }), send({ type: "sit", name: "x" })]);
    });
  expect(await outAndIn()).toMatchObject([{ status: 200 }, { status: 200 }]);
  expect((await table.see()).seats[you]).toEqual(seats[you]);
  const answers = await inTurn(RATES.repeats.burst, outAndIn);
  expect(answers.at(-1)).toMatchObject([{ status: 200 }, { status: 429 }]);
});

test("a command that changes nothing writes nothing", async () => {
  const table = await newCaller().table({ clock: { seconds: 30 } });
  await table.must(table.host, { type: "sit", name: "Ana" });
  const { seq, options } = await table.see();
  for (const command of [
    { type: "configure" },
    { type: "configure", options, seats: 2, clock: { seconds: 30 } },
    { type: "remove", seat: 1 },
    { type: "lock", locked: false },
    { type: "sit", name: "Ana" },
  ]) {
    expect(await table.must(table.host, command)).toEqual({ seq });
  }
  const rows = await inStorage(table.id, ({ sql }) => sql.exec("SELECT seq FROM log").toArray());
  expect(rows).toHaveLength(seq + 1);
});

test("at its most rows a table ends, with a reason and a record that holds", async () => {
  holdClock();
  const { rows } = boundOf(raid);
  const table = await storedWithChat({ game: "raid" }, rows - 10, "hello");
  const chat = () => table.send(table.host, { type: "chat", text: "hello" });
  const replies = await inTurn(RATES.chat.burst, chat);
  expect(replies.at(0).status).toBe(200);
  expect(replies.at(-1).body.error.reason).toBe("table_spent");
  await table.must(table.host, { type: "rematch", table: "next" });
  expect(await table.see()).toMatchObject({ seq: rows - 1, outcome: { reason: "too_long" } });
  expect(verify(raid, (await table.record()).body)).toEqual({ result: "verified" });
});

/** A table of few rows, each swollen by this many bytes of events. */
function swollen(bytes, most) {
  const { rows, seats } = rehearse(raid, { most });
  const steps = rows.filter(({ entry }) => entry.action.type === "step");
  const padding = "x".repeat(Math.ceil(bytes / steps.length));
  for (const { entry } of steps) entry.told.push({ event: { type: "padding", padding } });
  return stored(rows, seats);
}

test("at its most bytes a table ends too", async () => {
  holdClock();
  const table = await swollen(boundOf(raid).bytes, 12);
  await table.play(1);
  expect((await table.see()).outcome).toEqual({ winners: [], reason: "too_long" });
});

test("a record of over 32 MiB is sent whole, a piece at a time", async () => {
  const text = "x".repeat(20_000);
  const { rows, seats } = rehearse(raid);
  const last = rows.at(-1).entry;
  const told = [{ event: { type: "padding", text } }];
  for (let seq = last.seq + 1; rows.length < 1800; seq++) {
    const tablePatch = [{ op: "replace", path: "/seq", value: seq }];
    rows.push({
      entry: { ...last, seq, told, patch: [], tablePatch },
      checkpoint: null,
      options: null,
    });
  }
  const table = await stored(rows, seats);
  await table.see();
  const read = spy(SqlJournal.prototype, "entries");
  const response = await table.caller.fetch(`http://localhost/api/tables/${table.id}/record`);
  let bytes = 0;
  let end = "";
  for await (const piece of response.body) {
    bytes += piece.byteLength;
    end = (end + new TextDecoder().decode(piece)).slice(-20);
    read.mock.results.length = 0;
  }
  expect([response.status, end.slice(-7)]).toEqual([200, 'x"}]}]}']);
  expect(bytes).toBeGreaterThan(32 * 2 ** 20);
  expect(Math.max(...read.mock.calls.map(([after, upTo]) => upTo - after))).toBe(64);
});

test("an address may start few tables without people, by either route, and any number with one", async () => {
  const caller = newCaller();
  const startBots = async (index) => {
    const table = await caller.table({ seats: 1, autoStart: index % 2 === 0 });
    const send = (body) =>
      caller.request(`tables/${table.id}/commands`, {
        key: table.host,
        body,
        headers: from("bots"),
      });
    const added = await send({ type: "addBot" });
    return index % 2 === 0 ? added : send({ type: "start" });
  };
  const passed = await passing(startBots, 10);
  expect(passed).toBeGreaterThanOrEqual(2);
  expect(passed).toBeLessThanOrEqual(4);
  await inTurn(6, () => caller.playing(["human", "normal"]));
});

test("an address that has written its rows for the minute is held back, and its neighbour is not", async () => {
  const table = await storedWithChat({ game: "raid" }, BLOCK_ROWS - 7, "hello");
  const chat = (address) =>
    table.caller.request(`tables/${table.id}/commands`, {
      key: table.host,
      body: { type: "chat", text: "hello" },
      headers: from(address),
    });
  const limit = spy(env.ROW_BLOCKS, "limit");
  const busy = addressOf(new Request("http://localhost", { headers: from("busy") }));
  limit.mockImplementation(async ({ key }) => ({ success: key !== busy }));
  await passing(() => chat("busy"), 8);
  expect((await table.see()).seq).toBe(BLOCK_ROWS - 1);
  expect((await chat("neighbour")).body).toEqual({ seq: BLOCK_ROWS });
  await chat("neighbour");
  expect(limit).toHaveBeenCalledTimes(2);
});

test("a long command costs its address a block of rows, and a short one does not", async () => {
  const table = await lightRaid();
  const [key, command] = await table.nextMove();
  spy(env.ROW_BLOCKS, "limit").mockResolvedValue({ success: false });
  const long = { ...command, move: { ...command.move, padding: "x".repeat(LONG_COMMAND) } };
  expect((await table.send(key, long)).status).toBe(429);
  expect((await table.send(key, command)).status).toBe(200);
});

test("a club of 40 can read one long game's record at once, and nobody can without end", async () => {
  holdClock();
  const table = await storedWithChat({ game: "hogwarts" }, 6000, "hello");
  for (const key of table.keys) await table.send(key, { type: "resign" });
  const read = async (address) => {
    const { status, body } = await stubOf(table.id).record(null, address);
    await new Response(body).arrayBuffer();
    return { status };
  };
  const passed = await passing(() => read("club"), 60);
  expect(passed).toBeGreaterThanOrEqual(40);
  expect(passed).toBeLessThan(60);
  expect((await read("neighbour")).status).toBe(200);
});

test.each([
  ["records", "tables/none/record", 90],
  ["cards", "cards?name=", 200],
])(
  "%s are limited for each address, and an IPv6 one counts by its /64",
  async (name, path, limit) => {
    const ask = (address) => app.request(`/api/${path}`, { headers: from(address) }, env);
    const passed = await passing(
      (index) => ask(`2001:db8:${name.length}:0::${index + 1}`),
      3 * limit,
    );
    expect(passed).toBeGreaterThanOrEqual(limit);
    expect(passed).toBeLessThanOrEqual(2 * limit);
    expect((await ask(`2001:db8:${name.length}:1::1`)).status).not.toBe(429);
  },
);

test.each([
  ["2001:DB8:0:0:1::1", "2001:db8::ffff", true],
  ["2001:0db8:0000:0001:0000:0000:0000:0001", "2001:db8:0:1::", true],
  ["::1", "::2", true],
  ["fe80::1%eth0", "fe80::2", true],
  ["2001:db8::1:2:3:4:5", "2001:db8::2:2:3:4:5", false],
  ["::ffff:192.0.2.1", "::ffff:192.0.2.2", false],
  ["192.0.2.1", "192.0.2.2", false],
])("%s and %s are one network: %s", (one, other, same) => {
  expect(networkOf(one) === networkOf(other)).toBe(same);
});

test("sitting, opening sockets and leaving does not pass the spectators' limit", async () => {
  const wait = holdClock();
  const table = await newCaller().table();
  const spectators = await inTurn(LIMITS.spectators - 1, () => follow(table.id));
  wait(1);
  const key = newKey();
  await table.must(key, { type: "sit", name: "x" });
  const own = await inTurn(3, () => follow(table.id, { key }));
  const { seq } = await table.must(key, { type: "leave" });
  await Promise.all(
    own.map((socket) => socket.until(() => socket.closed || socket.snapshot.seq === seq)),
  );
  expect(own.map(({ closed }) => closed).sort()).toEqual([4429, 4429, null]);
  expect(spectators.filter(({ closed }) => closed)).toEqual([]);
});

async function expectToExpire(table, wait) {
  const alarm = () => inStorage(table.id, (storage) => storage.getAlarm());
  const born = Date.now();
  let rings = 0;
  for (let time = await alarm(); time !== null && rings < 100; time = await alarm(), rings++) {
    wait(time - Date.now());
    await ring(table);
  }
  expect(Date.now() - born).toBe(30 * DAY);
  expect(rings).toBeLessThan(25);
  expect(await inStorage(table.id, (storage) => new SqlJournal(storage).tail(0))).toBeNull();
}

test("a table that cannot be opened still expires, and no sooner", async () => {
  const wait = holdClock();
  spy(console, "error").mockImplementation(() => undefined);
  const table = await lightRaid();
  wait(1000);
  await table.play(1);
  await inStorage(
    table.id,
    ({ sql }) => void sql.exec("UPDATE log SET checkpoint = '{' WHERE seq = 0"),
  );
  await abortAllDurableObjects();
  await expectToExpire(table, wait);
});

test("a table whose alarm keeps failing tries less and less often, and expires", async () => {
  const wait = holdClock();
  spy(console, "error").mockImplementation(() => undefined);
  const table = await lightRaid();
  spy(SqlJournal.prototype, "append").mockImplementation(() => {
    throw new Error("The disk is full");
  });
  await expectToExpire(table, wait);
});

test("a failure to list moves is logged, and the table is still seen", async () => {
  const table = await lightRaid();
  const [key] = await table.nextMove();
  const logged = spy(console, "error").mockImplementation(() => undefined);
  spy(raid, "moves").mockImplementation(() => {
    throw new Error("No list");
  });
  expect(await table.see(key)).toMatchObject({ status: "playing", moves: [] });
  expect(logged.mock.calls.join()).toMatch(/rules_failed.*No list/);
});

test("a deadline that passed with no server to see it is not charged to its player", async () => {
  const wait = holdClock();
  const table = await lightRaid();
  const [key, command] = await table.nextMove();
  await abortAllDurableObjects();
  wait(90_000 + LATEST_ALARM_MS + 1);
  await ring(table);
  const { seats, you } = await table.see(key);
  expect(seats[you]).toMatchObject({ n: command.n, deadline: Date.now() + 90_000 });
});
