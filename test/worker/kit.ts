import { runInDurableObject } from "cloudflare:test";
import { env, exports } from "cloudflare:workers";
import { onTestFinished, vi } from "vitest";
import { digest } from "#shared/engine/chance.ts";
import { range } from "#shared/engine/list.ts";
import { GAMES } from "#shared/games/registry.ts";
import { Caller, Follower } from "#test/fixtures/caller.ts";
import { keyOf, rehearse } from "#test/fixtures/rehearsal.ts";
import { app } from "../../worker/api/app.ts";
import { tableId } from "../../worker/ids.ts";
import { SqlJournal } from "../../worker/table/sql-journal.ts";

export { newKey } from "#test/fixtures/caller.ts";

const ORIGIN = "http://localhost";

export const newCaller = () => new Caller(ORIGIN, (...args) => exports.default.fetch(...args));

/** The pool slows with each request to its entry point. This one calls the same routes directly. */
export const newDirectCaller = () => new Caller(ORIGIN, (url, init) => app.request(url, init, env));

export async function connect(id, kind = "tables") {
  const response = await exports.default.fetch(`${ORIGIN}/api/${kind}/${id}/ws`, {
    headers: { Upgrade: "websocket" },
  });
  const follower = new Follower(response.webSocket);
  response.webSocket.accept();
  return follower;
}

export const follow = async (id, hello, kind) => (await connect(id, kind)).hello(hello);

export const stubOf = (id) => env.TABLES.getByName(id);

export const inStorage = (id, look) =>
  runInDurableObject(stubOf(id), (_object, { storage }) => look(storage));

/** Stops the clock a little ahead of now, so that no real alarm rings, and gives a way to turn it. */
export function holdClock() {
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 3_600_000 });
  onTestFinished(() => vi.useRealTimers());
  return (ms) => vi.setSystemTime(Date.now() + ms);
}

export async function inTurn(count, make) {
  const made = [];
  for (const index of range(count)) made.push(await make(index));
  return made;
}

/** Puts rows into a fresh table's storage, as if the last had just been written. */
export async function stored(rows, seats) {
  const id = tableId(crypto.randomUUID(), "stored");
  await inStorage(id, (storage) => {
    const journal = new SqlJournal(storage);
    const { entry, checkpoint } = rows.at(-1);
    entry.tablePatch.push({ op: "replace", path: "/touched", value: Date.now() });
    if (checkpoint) checkpoint.table.touched = Date.now();
    for (const row of rows) journal.append(row);
  });
  return newCaller().known(id, range(seats).map(keyOf));
}

/** A game that has just started, and whose first seat has said much. */
export function storedWithChat({ game, ...request }, lines, text) {
  const { keeper, rows, seats } = rehearse(GAMES.get(game), { ...request, most: 0 });
  for (const _ of range(lines)) keeper.submit(digest(keyOf(0)), { type: "chat", text }, 0);
  return stored(rows, seats);
}
