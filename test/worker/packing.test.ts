import { abortAllDurableObjects, runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, onTestFinished, test, vi } from "vitest";
import { digest } from "#shared/engine/chance.ts";
import { range, sum } from "#shared/engine/list.ts";
import { GAMES } from "#shared/games/registry.ts";
import { REPORT_REASONS } from "#shared/protocol/reports.ts";
import { wholeRecord } from "#shared/table/record.ts";
import { verify } from "#shared/table/verify.ts";
import { commandsOf, keyOf, rehearse, rehearseUsual } from "#test/fixtures/rehearsal.ts";
import { playSleepily, storedBytes } from "#test/fixtures/sleepy-table.js";
import { tableId } from "../../worker/ids.ts";
import { PACKED_LENGTH } from "../../worker/table/sql-journal.ts";
import { TableObject } from "../../worker/table/table-object.ts";
import { follow, holdClock, inStorage, newCaller, newKey, stored, stubOf } from "./kit.ts";

const DAY = 24 * 3600_000;
const raid = GAMES.get("raid");
const asJson = (value) => JSON.parse(JSON.stringify(value));

const kindsOfRows = ({ id }) =>
  inStorage(id, ({ sql }) => [...sql.exec("SELECT typeof(entry) FROM log").raw()].flat());

/** Waits until the table is packed, then has it forget all that is not stored. */
async function packed(table) {
  await table.see();
  await vi.waitUntil(async () => (await kindsOfRows(table))[0] === "blob", { timeout: 30_000 });
  await abortAllDurableObjects();
  return table;
}

function quietErrors() {
  const logged = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => logged.mockRestore());
  return logged;
}

/** A resigned raid, in which the first seat said these lines. */
function chatty(lines) {
  const rehearsal = rehearse(raid, { most: 20 });
  const send = (seat, command) => rehearsal.keeper.submit(digest(keyOf(seat)), command, 0);
  for (const text of lines) send(0, { type: "chat", text });
  for (const seat of range(rehearsal.seats)) send(seat, { type: "resign" });
  return rehearsal;
}

// Reading twice back to a checkpoint in every 64th row gives about 64, and plain rows 40 to 310 KB.
test.each([...GAMES.keys()])(
  "a game of %s reads under 20 rows a wake, and ends as one row of under 25 KB with its record whole",
  async (game) => {
    const rehearsal = rehearseUsual(GAMES.get(game));
    const id = tableId(newKey(), "sleepy");
    const plan = { table: { ...rehearsal.table, id }, commands: commandsOf(rehearsal) };
    const { reads } = await runInDurableObject(stubOf(id), (_object, context) =>
      playSleepily(() => new TableObject(context, env), context.storage, plan),
    );
    expect(sum(reads) / reads.length).toBeLessThan(20);
    const table = await packed(newCaller().known(id, []));
    expect(await kindsOfRows(table)).toEqual(["blob"]);
    expect(await inStorage(id, storedBytes)).toBeLessThan(25_000);
    const { body: record } = await table.record();
    expect(record.moves).toHaveLength(rehearsal.moves.length);
    expect(verify(rehearsal.game, record)).toEqual({ result: "verified" });
  },
);

test("a packed table gives its history and chat, and takes chat, a report and a rematch", async () => {
  const { keeper, rows, seats } = chatty(["Bien joué\t🦊", "\\n"]);
  const table = await packed(await stored(rows, seats));
  const key = keyOf(1);
  expect(await table.see(key)).toEqual(
    asJson(keeper.snapshots.of({ key: digest(key), moves: true })),
  );
  for (const since of [0, 17]) {
    const { messages } = await follow(table.id, { key, since });
    expect(messages[0].events).toEqual(asJson(keeper.eventsSince(digest(key), since)));
  }
  await table.must(key, { type: "chat", text: "Encore ?" });
  await table.must(key, { type: "report", reason: REPORT_REASONS[0] });
  await table.must(key, { type: "rematch", table: "next" });
  await abortAllDurableObjects();
  expect(await table.see(key)).toMatchObject({ seq: keeper.table.seq + 2, rematch: "next" });
  const { events } = (await table.caller.request(`tables/${table.id}/chat`)).body;
  expect(events.map(({ text }) => text)).toEqual([
    ...keeper.chat().map(({ text }) => text),
    "Encore ?",
  ]);
  const reviewed = await new Response((await stubOf(table.id).review()).body).json();
  expect(verify(raid, reviewed)).toEqual({ result: "verified" });
  expect(await kindsOfRows(table)).toEqual(["blob", "text", "text"]);
});

test("a referee undoes the end of a packed game, far back, and it ends again", async () => {
  const { keeper, rows, seats } = rehearse(raid, { options: { hosted: true } });
  const table = await packed(await stored(rows, seats));
  for (const _ of range(20)) {
    await table.must(keyOf(0), { type: "undo" });
    keeper.submit(digest(keyOf(0)), { type: "undo" }, 0);
  }
  await abortAllDurableObjects();
  const { view } = keeper.snapshots.of({ key: null, moves: false });
  expect(await table.see()).toMatchObject({ status: "playing", view: asJson(view) });
  for (const key of table.keys) await table.send(key, { type: "resign" });
  expect(verify(raid, (await table.record()).body)).toEqual({ result: "verified" });
});

test("a long table is packed into several rows, and loses none of its events", async () => {
  const { keeper, rows, seats } = chatty(
    range(Math.ceil(PACKED_LENGTH / 300)).map((line) => `${line}`.padEnd(180, "!")),
  );
  const table = await packed(await stored(rows, seats));
  expect(await kindsOfRows(table)).toEqual(["blob", "blob"]);
  const { messages } = await follow(table.id, { since: 0 });
  expect(JSON.stringify(messages[0].events)).toBe(JSON.stringify(keeper.eventsSince(null, 0)));
  expect((await table.record()).body).toEqual(asJson(wholeRecord(keeper.record())));
});

test("packing that fails half way loses no row, and is done at the next wake", async () => {
  const logged = quietErrors();
  const { keeper, rows, seats } = chatty([]);
  const table = await stored(rows, seats);
  await inStorage(table.id, ({ sql }) => {
    const exec = sql.exec.bind(sql);
    sql.exec = (query, ...values) => {
      if (query.startsWith("INSERT")) throw new Error("The disk is full");
      return exec(query, ...values);
    };
  });
  await table.see();
  await vi.waitUntil(() => logged.mock.calls.join().includes("pack_failed"), { timeout: 30_000 });
  expect(await kindsOfRows(table)).toEqual(rows.map(() => "text"));
  await abortAllDurableObjects();
  await packed(table);
  expect((await table.record()).body).toEqual(asJson(wholeRecord(keeper.record())));
});

test("a packed table that cannot be opened is kept until it expires", async () => {
  const wait = holdClock();
  quietErrors();
  const { rows, seats } = chatty([]);
  const table = await packed(await stored(rows, seats));
  const ringAfter = async (ms) => {
    wait(ms);
    await inStorage(table.id, (storage) => storage.setAlarm(Date.now() + 1000));
    await runDurableObjectAlarm(stubOf(table.id));
  };
  await inStorage(table.id, ({ sql }) => void sql.exec("UPDATE options SET json = '{'"));
  await ringAfter(29 * DAY);
  expect(await kindsOfRows(table)).toEqual(["blob"]);
  await ringAfter(DAY);
  await expect(kindsOfRows(table)).rejects.toThrow(/no such table/);
});
