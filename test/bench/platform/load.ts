import { setTimeout as sleep } from "node:timers/promises";
import { range } from "#shared/engine/list.ts";
import { GAMES } from "#shared/games/registry.ts";
import { rehearse, rehearseUsual } from "#test/fixtures/rehearsal.ts";
import { startBenchServer } from "./contenders.ts";
import { median, quantile, round, timed } from "./figures.ts";
import { GAMES as CHOSEN } from "./games.ts";
import { startPeer } from "./peer.ts";

const ROUNDS = 5;

async function timeMoves(table, count = table.length) {
  const times = [];
  for (const _ of range(count)) times.push(await timed(table.move));
  return times;
}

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

async function withServers(use) {
  const server = await startBenchServer();
  const [peer, untuned] = [await startPeer("production"), await startPeer("development")];
  try {
    return await use(server, peer, untuned);
  } finally {
    peer.stop();
    untuned.stop();
    await server.stop();
  }
}

export const latency = () =>
  withServers(async (server, peer, untuned) => {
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
      peer: alone(() => peer.open(120)),
      "peer, untuned": alone(() => untuned.open(120)),
      ...Object.fromEntries(games),
    };
    const ms = await interleave(measures, 400);
    return Object.entries(ms).map(([name, time]) => ({
      name,
      "median ms": round(time),
      "× floor": round(time / ms.floor),
    }));
  });

async function openMany(count, open) {
  const tables = [];
  while (tables.length < count)
    tables.push(...(await Promise.all(range(10).map((index) => open(tables.length + index)))));
  return tables;
}

/** Raids that last long enough for a load. */
function longRaids(length) {
  const raids = range(60).map((seed) =>
    rehearseUsual(GAMES.get("raid"), { seed: String(seed), most: length }),
  );
  return raids.filter(({ moves }) => moves.length === length);
}

export const throughput = () =>
  withServers(async (server, peer, untuned) => {
    const length = 24;
    const busy = (open) => async () => {
      const tables = await openMany(50, open);
      const ms = await timed(() => Promise.all(tables.map((table) => timeMoves(table, length))));
      await Promise.all(tables.map((table) => table.close()));
      return [(50 * length * 1000) / ms];
    };
    const playing = (rehearsals) =>
      busy((index) => server.product(rehearsals[index % rehearsals.length]));
    const years = range(10).map((seed) =>
      rehearseUsual(GAMES.get("hogwarts"), { seed: String(seed), most: length }),
    );
    const rate = await interleave({
      floor: busy(() => server.floor(length)),
      peer: busy(() => peer.open(length)),
      "peer, untuned": busy(() => untuned.open(length)),
      raid: playing(longRaids(length)),
      hogwarts: playing(years),
    });
    return Object.entries(rate).map(([name, moves]) => ({
      name,
      "moves a second": round(moves, 0),
      "% of floor": round((100 * moves) / rate.floor, 0),
      "× peer": round(moves / rate.peer, 1),
      "× untuned": round(moves / rate["peer, untuned"], 1),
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

/** Each contender has a server to itself, so that its memory can be read. */
export async function crowd() {
  const [count, everyMs, moves] = [1000, 5000, 25];
  const raids = longRaids(moves);
  const rows = [];
  for (const name of ["floor", "raid"]) {
    const server = await startBenchServer();
    const before = server.memory();
    const open = (index) =>
      name === "floor" ? server.floor(moves) : server.product(raids[index % raids.length]);
    const tables = await openMany(count, open);
    const began = performance.now();
    // The tables have hibernated while the others were opened, so each first move wakes one.
    const [wakes, times] = [[], []];
    const play = async (table, index) => {
      for (const turn of range(moves)) {
        await sleep(began + (turn + index / count) * everyMs - performance.now());
        (turn === 0 ? wakes : times).push(await timed(table.move));
      }
    };
    const errors = (await Promise.allSettled(tables.map(play))).filter(
      ({ status }) => status === "rejected",
    ).length;
    const memory = round((server.memory() - before) / count, 0);
    rows.push({
      name,
      moves: times.length,
      errors,
      "median ms": round(median(times)),
      "p99 ms": round(quantile(times, 0.99)),
      "p99 ms, waking": round(quantile(wakes, 0.99)),
      "KiB a table": memory,
    });
    await Promise.all(tables.map((table) => table.close()));
    await server.stop();
  }
  return rows;
}
