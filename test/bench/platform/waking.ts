import { setTimeout as sleep } from "node:timers/promises";
import { range } from "#shared/engine/list.ts";
import { GAMES } from "#shared/games/registry.ts";
import { startBenchServer } from "./contenders.ts";
import { median, quantile, round, timed } from "./figures.ts";
import { GAMES as CHOSEN } from "./games.ts";
import { ASLEEP_MS, closeAll, fallAsleep, midGame, openMany, rehearsals } from "./tables.ts";

const DEPTHS = 32;

/** A move at one table that has hibernated, as it has whenever its player thinks for ten seconds. */
export async function waking() {
  const server = await startBenchServer();
  const contenders = { floor: () => server.floor(DEPTHS) };
  for (const game of CHOSEN.values()) {
    const games = rehearsals(game, DEPTHS);
    contenders[game.id] = (index) => server.product(games[index % games.length]);
  }
  const all = [];
  for (const [name, open] of Object.entries(contenders)) {
    const tables = await openMany(60, (index) => midGame(open(index), index, DEPTHS));
    all.push({ name, tables, times: [] });
  }
  await fallAsleep();
  for (const index of range(60)) {
    for (const { tables, times } of all) times.push(await timed(tables[index].move));
  }
  await closeAll(all.flatMap(({ tables }) => tables));
  await server.stop();
  return all.map(({ name, times }) => ({
    name,
    "median ms": round(median(times)),
    "× floor": round(median(times) / median(all[0].times)),
  }));
}

/**
 * 1,000 tables in mid-game. Each gets two moves that wake it, and a second after each another, which
 * finds it awake. Each contender has a server to itself, so that its memory can be read.
 */
export async function crowd() {
  const [count, rounds, laterMs] = [1000, 2, 1000];
  const everyMs = ASLEEP_MS + laterMs;
  const length = DEPTHS + 2 * rounds;
  const raids = rehearsals(GAMES.get("raid"), length);
  const runs = [];
  for (const name of ["floor", "raid"]) {
    const server = await startBenchServer();
    const before = server.memory();
    const open = (index) =>
      name === "floor" ? server.floor(length) : server.product(raids[index % raids.length]);
    const opened = performance.now();
    const tables = await openMany(count, (index) => midGame(open(index), index, DEPTHS));
    // They are woken in the order in which they were opened, and none before it has slept.
    const began = Math.max(performance.now() + laterMs, opened + everyMs);
    const [wakes, awake] = [[], []];
    const play = async (table, index) => {
      for (const turn of range(rounds)) {
        await sleep(began + (turn + index / count) * everyMs - performance.now());
        wakes.push(await timed(table.move));
        // Half way between two other tables' wakes.
        await sleep(began + (turn + (index + 80.5) / count) * everyMs - performance.now());
        awake.push(await timed(table.move));
      }
    };
    const played = await Promise.allSettled(tables.map(play));
    const errors = played.filter(({ status }) => status === "rejected").length;
    runs.push({ name, errors, wakes, awake, memory: (server.memory() - before) / count });
    await closeAll(tables);
    await server.stop();
  }
  const [floor] = runs;
  const p99 = (times) => quantile(times, 0.99);
  return runs.map(({ name, errors, wakes, awake, memory }) => ({
    name,
    errors,
    "waking: median ms": round(median(wakes)),
    "waking: p99 ms": round(p99(wakes)),
    "waking: p99 × floor": round(p99(wakes) / p99(floor.wakes), 1),
    "awake: median ms": round(median(awake)),
    "awake: p99 ms": round(p99(awake)),
    "awake: p99 × floor": round(p99(awake) / p99(floor.awake), 1),
    "KiB a table": round(memory, 0),
  }));
}
