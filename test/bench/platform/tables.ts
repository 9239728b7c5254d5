// Ways to open and play any contender's tables.
import { setTimeout as sleep } from "node:timers/promises";
import { range } from "#shared/engine/list.ts";
import { rehearseUsual } from "#test/fixtures/rehearsal.ts";
import { timed } from "./figures.ts";

/** An object hibernates after 10 idle seconds. */
export const ASLEEP_MS = 11_000;

export const fallAsleep = () => sleep(ASLEEP_MS);

/** Ten games that last this many moves, cut there. */
export function rehearsals(game, most) {
  const found = [];
  for (let seed = 0; found.length < 10; seed++) {
    if (seed === 200) throw new Error(`Few games of ${game.id} last ${most} moves`);
    const rehearsal = rehearseUsual(game, { seed: String(seed), most });
    if (rehearsal.keeper.table.status === "playing") found.push(rehearsal);
  }
  return found;
}

export async function timeMoves(table, count = table.length) {
  const times = [];
  for (const _ of range(count)) times.push(await timed(table.move));
  return times;
}

export async function openMany(count, open) {
  const tables = [];
  while (tables.length < count)
    tables.push(...(await Promise.all(range(10).map((index) => open(tables.length + index)))));
  return tables;
}

/** Plays each table to another of `depths` depths: a wake costs more the further it is past a checkpoint. */
export async function midGame(opening, index, depths) {
  const table = await opening;
  await timeMoves(table, index % depths);
  return table;
}

export const closeAll = (tables) => Promise.all(tables.map((table) => table.close()));
