// Which named pairs each seat of a table plays.
import { listOf } from "#client/ui/phrasing.ts";
import type { Seat } from "#shared/engine/game.ts";
import { range } from "#shared/engine/list.ts";
import { PAIRS } from "#shared/games/raid/content/decks.ts";
import type { Options } from "#shared/games/raid/options.ts";
import { ownerOf } from "#shared/games/raid/pairs.ts";
import { likeness } from "#shared/text/names.ts";
import { pairName } from "./narration/names.ts";

type Seating = Pick<Options, "bossSeat" | "pairNames">;

function pairsAt(seat: Seat, seats: number, { bossSeat }: Seating): number[] {
  const players = seats - (bossSeat ? 1 : 0);
  return range(PAIRS).filter((pair) => ownerOf({ players }, pair) === seat);
}

/** The names of the pairs that a seat plays, at a table of so many seats. */
export function pairsOf(seat: Seat, seats: number, options: Seating): string {
  return listOf(pairsAt(seat, seats, options).map((pair) => pairName(pair, options)));
}

/** Of those, only the names that were given. */
export function namesAt(seat: Seat, seats: number, options: Seating): string[] {
  return pairsAt(seat, seats, options).flatMap((pair) => options.pairNames[pair] || []);
}

export function hasNames({ pairNames }: Seating): boolean {
  return pairNames.some((name) => name !== "");
}

/** The fewest phones at which no two named children share one. Without names, one for each pair. */
export function phonesFor({ pairNames }: Pick<Options, "pairNames">): number {
  const options = { pairNames, bossSeat: false };
  const suffice = (phones: number): boolean =>
    range(phones).every((seat) => new Set(namesAt(seat, phones, options).map(likeness)).size <= 1);
  return (hasNames(options) && [1, 2, 3].find(suffice)) || PAIRS;
}
