import { range, sum } from "#shared/engine/list.ts";
import { commandsOf, rehearseUsual } from "#test/fixtures/rehearsal.ts";
import { startBenchServer } from "./contenders.ts";
import { round } from "./figures.ts";
import { GAMES } from "./games.ts";

const TABLES = 5;
const SECONDS_A_MOVE = 5;
const SECONDS_A_PING = 4;
const MESSAGES_A_REQUEST = 20;
const OBJECT_GB = 0.128;
const KEPT_DAYS = 30;
const DAY_MS = 24 * 3600 * 1000;

/** For each thing that is billed: the price of one, and how many the free plan gives a day. */
const PLAN = {
  "Worker requests": { dollars: 0.3e-6, free: 100_000 },
  "object requests": { dollars: 0.15e-6, free: 100_000 },
  "object time": { dollars: 12.5e-6, free: 13_000 },
  "rows written": { dollars: 1e-6, free: 100_000 },
  "rows read": { dollars: 0.001e-6, free: 5_000_000 },
  // In GB, kept for a month: the 5 GB hold every game of the last 30 days.
  storage: { dollars: 0.2, free: 5 / KEPT_DAYS },
};

/** What a table uses, at people's pace, from its making to the eve of its expiry. */
export function measure(server, rehearsal) {
  const { table, seating } = rehearsal;
  return server.paced({
    table,
    commands: commandsOf(rehearsal),
    firstMove: seating.length,
    paceMs: SECONDS_A_MOVE * 1000,
    keptMs: (KEPT_DAYS - 1) * DAY_MS,
  });
}

/** What one table of people uses, on average. */
async function usage(server, game) {
  const tables = [];
  for (const seed of range(TABLES)) {
    const plain = rehearseUsual(game, { seed: String(seed) });
    const clocked = rehearseUsual(game, { seed: String(seed), clock: { seconds: 90 } });
    const unclocked = (await measure(server, plain)).playing;
    const began = performance.now();
    const used = await measure(server, clocked);
    const ms = performance.now() - began;
    tables.push({ seats: plain.seats, moves: plain.moves.length, ms, unclocked, ...used });
  }
  const mean = (name) => [name, sum(tables.map((table) => table[name])) / TABLES];
  return Object.fromEntries(Object.keys(tables[0]).map(mean));
}

function billed({ seats, moves, written, read, bytes, alarms, ms }) {
  const pings = (seats * moves * SECONDS_A_MOVE) / SECONDS_A_PING;
  return {
    // The host makes the table and sits. Each player loads its page, the offer, a socket and the record.
    "Worker requests": 2 + 4 * seats,
    "object requests": 2 + 3 * seats + alarms + (2 * seats + moves + pings) / MESSAGES_A_REQUEST,
    "object time": (ms / 1000) * OBJECT_GB,
    "rows written": written,
    "rows read": read,
    storage: bytes / 1e9,
  };
}

/** Prices 1,000 games, and finds which limit of the free plan each game meets first. */
export async function cost() {
  const server = await startBenchServer();
  const lines = [];
  for (const game of GAMES.values()) {
    const table = await usage(server, game);
    const used = billed(table);
    const kinds = Object.keys(PLAN);
    const free = (kind) => Math.floor(PLAN[kind].free / used[kind]);
    lines.push({
      name: game.id,
      moves: round(table.moves, 0),
      "rows a move": round(table.unclocked / table.moves),
      "with a clock": round(table.playing / table.moves),
      written: round(table.written, 0),
      read: round(table.read, 0),
      "stored KB": round(table.bytes / 1000, 0),
      requests: round(used["object requests"], 0),
      "busy ms": round(table.ms, 0),
      "$ a 1,000": round(1000 * sum(kinds.map((kind) => used[kind] * PLAN[kind].dollars))),
      "free by written": free("rows written"),
      "by read": free("rows read"),
      "by storage": free("storage"),
      "binds first": kinds.toSorted((a, b) => free(a) - free(b))[0],
    });
  }
  await server.stop();
  return lines;
}
