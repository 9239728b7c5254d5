import { range } from "#shared/engine/list.ts";
import { GAMES } from "#shared/games/registry.ts";
import { rehearse, rehearseUsual } from "#test/fixtures/rehearsal.ts";
import { startBoardgame } from "./boardgame.ts";
import { startColyseus } from "./colyseus.ts";
import { startBenchServer } from "./contenders.ts";
import { median, round, timed } from "./figures.ts";
import { GAMES as CHOSEN } from "./games.ts";
import { closeAll, openMany, rehearsals, timeMoves } from "./tables.ts";

const ROUNDS = 5;

/** Runs each measure in turn, round after round. The first round only warms up. */
async function interleave(measures, rounds = ROUNDS) {
  const results = Object.fromEntries(Object.keys(measures).map((name) => [name, []]));
  for (const index of range(rounds + 1)) {
    for (const [name, measure] of Object.entries(measures)) {
      const figures = await measure(index);
      if (index > 0) results[name].push(...figures);
    }
  }
  return Object.fromEntries(
    Object.entries(results).map(([name, figures]) => [name, median(figures)]),
  );
}

async function withServers(use, ...peers) {
  const started = [];
  try {
    for (const start of [startBenchServer, ...peers]) started.push(await start());
    return await use(...started);
  } finally {
    for (const { stop } of started) await stop();
  }
}

const withPeers = (use) => withServers(use, startBoardgame, startColyseus);

export const latency = () =>
  withPeers(async (server, boardgame, colyseus) => {
    // The disk's speed drifts from one second to the next, so each round is only a few moves.
    const alone = (open) => {
      let [table, left] = [null, 0];
      return async (index) => {
        if (left === 0) {
          await table?.close();
          table = await open(index);
          left = table.length;
        }
        const count = Math.min(left, 5);
        left -= count;
        return timeMoves(table, count);
      };
    };
    const games = [...CHOSEN.values()].map((game) => [
      game.id,
      alone((index) => server.product(rehearseUsual(game, { seed: String(index), most: 200 }))),
    ]);
    const measures = {
      floor: alone(() => server.floor(120)),
      "boardgame.io": alone(() => boardgame.open(120)),
      Colyseus: alone(() => colyseus.open(120)),
      ...Object.fromEntries(games),
    };
    const ms = await interleave(measures, 400);
    return Object.entries(ms).map(([name, time]) => ({
      name,
      "median ms": round(time),
      "× floor": round(time / ms.floor),
    }));
  });

export const throughput = () =>
  withPeers(async (server, boardgame, colyseus) => {
    const length = 24;
    const busy = (open) => async () => {
      const tables = await openMany(50, open);
      const ms = await timed(() => Promise.all(tables.map((table) => timeMoves(table, length))));
      await closeAll(tables);
      return [(50 * length * 1000) / ms];
    };
    const playing = (id) => {
      const games = rehearsals(GAMES.get(id), length);
      return busy((index) => server.product(games[index % games.length]));
    };
    const rate = await interleave({
      floor: busy(() => server.floor(length)),
      "boardgame.io": busy(() => boardgame.open(length)),
      Colyseus: busy(() => colyseus.open(length)),
      raid: playing("raid"),
      hogwarts: playing("hogwarts"),
    });
    return Object.entries(rate).map(([name, moves]) => ({
      name,
      "moves a second": round(moves, 0),
      "% of floor": round((100 * moves) / rate.floor, 0),
      "× boardgame.io": round(moves / rate["boardgame.io"]),
      "× Colyseus": round(moves / rate.Colyseus),
    }));
  });

/** A raid in light mode can be drawn out for ever, by flipping its coin. */
export const length = () =>
  withServers(async (server) => {
    const timedMoves = 40 * (ROUNDS + 1);
    const measures = {};
    const lengths = [300, 3000];
    for (const moves of lengths) {
      // Both stop equally far past a checkpoint, so that only their length differs.
      const played = Math.ceil(moves / 64) * 64;
      const plan = {
        options: { mode: "light" },
        most: played + timedMoves,
        choose: () => ({ type: "coin" }),
      };
      const table = await server.product(rehearse(GAMES.get("raid"), plan));
      await timeMoves(table, played);
      const sleeper = await server.product(
        rehearse(GAMES.get("raid"), { ...plan, most: played + 30 }),
      );
      await timeMoves(sleeper);
      await sleeper.close();
      measures[`move ${moves}`] = () => timeMoves(table, 40);
      measures[`wake ${moves}`] = async () => {
        const times = [];
        for (const _ of range(10)) {
          await (await fetch(`${server.origin}/evict/${sleeper.id}`)).text();
          times.push(
            await timed(async () =>
              (await fetch(`${server.origin}/api/tables/${sleeper.id}`)).text(),
            ),
          );
        }
        return times;
      };
    }
    const ms = await interleave(measures);
    return ["move", "wake"].map((name) => {
      const [usual, long] = lengths.map((moves) => ms[`${name} ${moves}`]);
      return {
        name,
        "ms at 300 moves": round(usual),
        "ms at 3,000": round(long),
        ratio: round(long / usual),
      };
    });
  });
