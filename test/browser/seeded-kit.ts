import { rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import * as v from "valibot";
import { digest } from "#shared/engine/chance.ts";
import { registry } from "#shared/engine/game.ts";
import { GAMES } from "#shared/games/registry.ts";
import { newTableSchema } from "#shared/protocol/commands.ts";
import { createTable } from "#shared/table/create.ts";
import { RowList } from "#shared/table/journal.ts";
import { Keeper } from "#shared/table/keeper.ts";
import { progress } from "#shared/table/progress.ts";
import { keyOf } from "#test/fixtures/rehearsal.ts";
import { scratchFolder } from "#test/fixtures/server.ts";
import { createServer } from "../../cli/server.ts";
import { tableId } from "../../worker/ids.ts";
import { test as base, boardOf } from "./kit.ts";
import { nextSeed } from "./luck.ts";

// The API lets nobody choose a table's seed. Here the built site runs on a miniflare that the test
// holds, so the test can hand a table straight to its Durable Object.

export async function startSeededServer() {
  const dist = fileURLToPath(new URL("../../dist", import.meta.url));
  const data = scratchFolder();
  const site = createServer({ dist, data, rateLimit: false });
  const { origin } = await site.ready;
  const tables = await site.getDurableObjectNamespace("TABLES");
  const host = (table) => tables.get(tables.idFromName(table.id)).create(JSON.stringify(table));
  return {
    origin,
    host,
    /** What `POST /api/tables` does, with the running test's next seed. */
    async createSeeded(key, request) {
      const seed = nextSeed();
      const id = tableId(key, seed);
      const birth = { id, seed, host: digest(key), now: Date.now() };
      const table = createTable(GAMES, v.parse(newTableSchema, request), birth);
      if ("error" in table) throw new Error(table.error.message);
      await host(table);
      return { id };
    },
    async stop() {
      await site.dispose();
      rmSync(data, { recursive: true, force: true });
    },
  };
}

export const test = base.extend({
  server: [
    async ({ serverEnv: _unused }, use) => {
      const server = await startSeededServer();
      await use(server);
      await server.stop();
    },
    { scope: "worker" },
  ],
});

function startedTable(game, { names, seed, state, options = state?.options }, keys) {
  const now = Date.now();
  const request = { game: game.id, seats: names.length, options, autoStart: true };
  const birth = { id: tableId(keys[0], seed), seed, host: digest(keys[0]), now };
  const games = registry(game);
  const keeper = Keeper.create(games, createTable(games, request, birth), new RowList([]), {
    changed() {},
    rulesFailed(error) {
      throw error;
    },
  });
  for (const [seat, name] of names.entries())
    keeper.submit(digest(keys[seat]), { type: "sit", seat, name }, now);
  const table = { ...keeper.table, seq: 0 };
  return state ? progress({ game, now }, table, { state, closes: null }) : table;
}

/** Starts an online table of people with a known seed and, if given, these `options` or this `state`. */
export async function seededTable(server, game, { names, seed = "seeded", ...start }) {
  const keys = names.map(() => crypto.randomUUID());
  const table = startedTable(game, { names, seed, ...start }, keys);
  return hosted(server, table, keys);
}

/** Plays a rehearsed game through on the server, so that it has a record. */
export async function finishedTable(server, { table, seating, moves }) {
  const keys = seating.map(({ seat }) => keyOf(seat));
  const id = tableId(keys[0], crypto.randomUUID());
  const online = await hosted(server, { ...table, id, touched: Date.now() }, keys);
  for (const { seat, command } of [...seating, ...moves]) await online.send(seat, command);
  return online;
}

async function hosted(server, table, keys) {
  const { id } = table;
  await server.host(table);

  const call = async (path, seat, init) => {
    const headers = seat === null ? {} : { Authorization: `Bearer ${keys[seat]}` };
    const response = await fetch(`${server.origin}/api/tables/${id}${path}`, { headers, ...init });
    const reply = await response.json();
    if (reply.error) throw new Error(reply.error.message);
    return reply;
  };
  return {
    id,
    keys,
    send: (seat, body) => call("/commands", seat, { method: "POST", body: JSON.stringify(body) }),
    snapshot: (seat = null) => call("", seat),
    /** Opens a seat, or a spectator's place, in a page. */
    async open(page, seat = null) {
      await page.goto(seat === null ? `/t/${id}` : `/t/${id}#key=${keys[seat]}`);
      await boardOf(page).waitFor();
      return page;
    },
  };
}
