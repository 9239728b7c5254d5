import { readStored, writeStored } from "#client/net/storage.ts";
import type { Options } from "#shared/games/hogwarts/year/options.ts";

/** Only years of one length, mode and difficulty are compared. */
function nameOf({ length, mode, lifeLimit, lenient }: Options): string {
  return `hogwarts.best.${length}.${mode}${lifeLimit ? ".limited" : ""}${lenient ? ".lenient" : ""}`;
}

/** The fewest rounds in which this browser has won alone. */
export function bestRounds(options: Options): number | null {
  const stored = readStored(nameOf(options));
  return typeof stored === "number" && Number.isInteger(stored) && stored > 0 ? stored : null;
}

export function keepIfBest(options: Options, rounds: number): void {
  if (rounds < (bestRounds(options) ?? Infinity)) writeStored(nameOf(options), rounds);
}
