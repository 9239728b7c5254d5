import type { Chance } from "#shared/engine/chance.ts";
import { at } from "#shared/engine/list.ts";
import { DESKS, type SquareId, squareOf } from "./content/board.ts";
import type { Options } from "./options.ts";
import type { Medal, PublicState } from "./shapes.ts";

// A house rule. The fee is the same for every medal, so that the best one is worth saving up for.

/** The years that an exam for honours costs, on top of its card's. */
export const HONOURS_FEE = 7;
/** The points of the medals that hang in the hall. */
export const MEDALS = [3, 2, 2];

/** The years that the others begin with, since the first player has first pick of the medals. */
export const HEAD_START = 1;

/** Medals start over wands: the way to a book is rich enough to hand one to the first player. */
export function hangMedals({ honours }: Options, chance: Chance): Medal[] {
  if (!honours) return [];
  const desks = chance.shuffle(DESKS.filter((desk) => squareOf(desk).kind === "wand"));
  return MEDALS.map((points, place) => ({ square: at(desks, place), points }));
}

/** A medal that is tried for flies to another desk, so that each seat finds as many to go for. */
export function moveMedal({ medals }: PublicState, from: SquareId, chance: Chance): SquareId {
  const to = chance.pick(DESKS.filter((desk) => medals.every(({ square }) => square !== desk)));
  for (const medal of medals) if (medal.square === from) medal.square = to;
  return to;
}

/** What honours are worth on a square: 0 where no medal hangs. */
export function medalOn({ medals }: PublicState, square: SquareId): number {
  return medals.find((medal) => medal.square === square)?.points ?? 0;
}
