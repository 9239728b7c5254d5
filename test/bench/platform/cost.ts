import { digest } from "#shared/engine/chance.ts";
import { range, sum } from "#shared/engine/list.ts";
import { keyOf, rehearseUsual } from "#test/fixtures/rehearsal.ts";
import { startBenchServer } from "./contenders.ts";
import { round, timed } from "./figures.ts";
import { GAMES } from "./games.ts";

const TABLES = 5;
const SECONDS_A_MOVE = 5;
const SECONDS_A_PING = 4;
const MESSAGES_A_REQUEST = 20;
const OBJECT_GB = 0.128;
const DOLLARS_A_MILLION = { worker: 0.3, object: 0.15, gbSeconds: 12.5, rows: 1 };
const FREE_A_DAY = { worker: 100_000, object: 100_000, gbSeconds: 13_000, rows: 100_000 };

/** What the table writes from its making to its end, at people's pace, and how often it is rung. */
export function writes(server, { table, seating, moves }) {
  const commands = [...seating, ...moves].map(({ seat, command }) => [
    digest(keyOf(seat)),
    JSON.stringify(command),
  ]);
  return server.paced({
    table,
    commands,
    firstMove: seating.length,
    paceMs: SECONDS_A_MOVE * 1000,
  });
}

/** What one table of people uses, on average. */
async function usage(server, game) {
  const tables = [];
  for (const seed of range(TABLES)) {
    const plain = rehearseUsual(game, { seed: String(seed) });
    const clocked = rehearseUsual(game, { seed: String(seed), clock: { seconds: 90 } });
    const live = await server.product(plain);
    const ms = await timed(async () => {
      for (const _ of plain.moves) await live.move();
    });
    await live.close();
    const { rows, setUp } = await writes(server, plain);
    const unclocked = rows - setUp;
    const { seats, moves } = plain;
    tables.push({ seats, moves: moves.length, ms, unclocked, ...(await writes(server, clocked)) });
  }
  const mean = (name) => [name, sum(tables.map((table) => table[name])) / TABLES];
  return Object.fromEntries(Object.keys(tables[0]).map(mean));
}

function bill({ seats, moves, rows, alarms }, billedSeconds) {
  const pings = (seats * moves * SECONDS_A_MOVE) / SECONDS_A_PING;
  const used = {
    // The host makes the table and sits. Each player loads its page, the offer and a socket.
    worker: 2 + 3 * seats,
    object: 2 + 2 * seats + alarms + (2 * seats + moves + pings) / MESSAGES_A_REQUEST,
    gbSeconds: billedSeconds * OBJECT_GB,
    rows,
  };
  const kinds = Object.keys(used);
  return {
    used,
    dollars: round(sum(kinds.map((kind) => used[kind] * DOLLARS_A_MILLION[kind])) / 1000),
    free: Math.floor(Math.min(...kinds.map((kind) => FREE_A_DAY[kind] / used[kind]))),
  };
}

/** Prices 1,000 games twice: billed while a move is handled, and billed from start to end. */
export async function cost() {
  const server = await startBenchServer();
  const lines = [];
  for (const game of GAMES.values()) {
    const table = await usage(server, game);
    const busy = bill(table, table.ms / 1000);
    const awake = bill(table, table.moves * SECONDS_A_MOVE);
    lines.push({
      name: game.id,
      moves: round(table.moves, 0),
      "rows a move": round(table.unclocked / table.moves),
      "with a clock": round((table.rows - table.setUp) / table.moves),
      "rows in all": round(table.rows, 0),
      requests: round(busy.used.object, 0),
      "busy ms": round(table.ms, 0),
      "$ a 1,000": busy.dollars,
      "free a day": busy.free,
      "$ if awake": awake.dollars,
      "free if awake": awake.free,
    });
  }
  await server.stop();
  return lines;
}
