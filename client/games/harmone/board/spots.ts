import type { Seat } from "#shared/engine/game.ts";
import type { CardId } from "#shared/games/harmone/cards.ts";
import { depth, LANES, LENGTH, laneOf, rivalOf, type Square } from "#shared/games/harmone/field.ts";
import type { Fighter, PlainView } from "#shared/games/harmone/shapes.ts";

/** The seat at the bottom of the screen. */
export const nearSeat = ({ you }: PlainView): Seat => you ?? 0;

/** Names one card wherever it is: in hand, on show or on the field. */
export const keyOf = ({ seat, card }: { seat: Seat; card?: CardId }): string => `${seat} ${card}`;

/** A place on screen, in squares from the top left. */
export interface Spot {
  "--column": number;
  "--row": number;
  [property: string]: number | string;
}

/** Seat 1 sees the field turned half round. */
export function spotOf(near: Seat, square: Square): Spot {
  return {
    "--column": near === 0 ? laneOf(square) : LANES - 1 - laneOf(square),
    "--row": LENGTH - depth(near, square),
  };
}

/** In a fight, the near seat's fighter steps to the left and the other to the right. */
export function standOf(view: PlainView, fighter: Fighter): Spot {
  const near = nearSeat(view);
  const aside = fighter.seat === near ? -1 : 1;
  return { ...spotOf(near, fighter.square), "--aside": rivalOf(view, fighter) ? aside : 0 };
}
