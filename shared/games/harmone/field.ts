import type { Seat } from "#shared/engine/game.ts";
import { at, range } from "#shared/engine/list.ts";
import type { CardId } from "./cards.ts";
import type { Fighter, PublicState } from "./shapes.ts";

/** Row × 3 + lane. Row 0 holds the bases of seat 0, and row 4 those of seat 1. */
export type Square = number;

export const LANES = 3;
/** Steps from a base to the enemy's. */
export const LENGTH = 4;
export const SQUARES = LANES * (LENGTH + 1);

export const other = (seat: Seat): Seat => 1 - seat;
export const laneOf = (square: Square): number => square % LANES;

/** How far a square is from a seat's own bases. */
export function depth(seat: Seat, square: Square): number {
  const row = (square - laneOf(square)) / LANES;
  return seat === 0 ? row : LENGTH - row;
}

/** What to add to a square to go one step towards a seat's goal. */
export const forward = (seat: Seat): number => (seat === 0 ? LANES : -LANES);

const BASES = [0, 1].map((seat) => range(SQUARES).filter((square) => depth(seat, square) === 0));
export const basesOf = (seat: Seat): readonly Square[] => at(BASES, seat);

function leadsTo(seat: Seat, from: Square, to: Square): boolean {
  const drift = depth(seat, from) === 0 ? 1 : 0;
  return depth(seat, to) === depth(seat, from) + 1 && Math.abs(laneOf(to) - laneOf(from)) <= drift;
}

const AHEAD = [0, 1].map((seat) =>
  range(SQUARES).map((from) => range(SQUARES).filter((to) => leadsTo(seat, from, to))),
);

/** The next square of its lane or, from a base, of the lanes beside it too. */
export function squaresAhead({ seat, square }: Fighter): readonly Square[] {
  return at(at(AHEAD, seat), square);
}

export function newFighter(seat: Seat, card: CardId, square: Square): Fighter {
  return { seat, card, square, damage: 0, attack: 0, hp: 0, roused: 0, stunned: false, struck: [] };
}

export function fighterAt(arena: PublicState, seat: Seat, square: Square): Fighter | null {
  for (const fighter of arena.fighters) {
    if (fighter.square === square && fighter.seat === seat) return fighter;
  }
  return null;
}

export function isEmpty(arena: PublicState, square: Square): boolean {
  for (const fighter of arena.fighters) if (fighter.square === square) return false;
  return true;
}

/** The foe that it is in a fight with. */
export function rivalOf(arena: PublicState, fighter: Fighter): Fighter | null {
  return fighterAt(arena, other(fighter.seat), fighter.square);
}
