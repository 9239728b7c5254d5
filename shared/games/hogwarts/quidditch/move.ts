import * as v from "valibot";
import { wholeNumber } from "#shared/engine/schemas.ts";
import { QUIDDITCH_CARD_IDS } from "./content/cards.ts";
import { HOUSES } from "./content/houses.ts";
import { TEAM_SIZE } from "./match.ts";
import { COLUMNS, DIRECTIONS, ROWS } from "./pitch.ts";

const piece = wholeNumber(0, 2 * TEAM_SIZE - 1);
const to = wholeNumber(0, ROWS * COLUMNS - 1);

/** A move of a match, in whichever game it is played. */
export const matchMove = v.variant("type", [
  /** The squares of the keeper, the two beaters and the three chasers. */
  v.strictObject({ type: v.literal("lineUp"), squares: v.pipe(v.array(to), v.length(TEAM_SIZE)) }),
  v.strictObject({ type: v.literal("fly"), piece, to }),
  /** Flies through the carrier's square, and comes out on `to`. */
  v.strictObject({ type: v.literal("steal"), piece, to }),
  /** `piece` is the receiver. */
  v.strictObject({ type: v.literal("pass"), piece }),
  v.strictObject({ type: v.literal("shoot") }),
  v.strictObject({ type: v.literal("beat"), direction: v.picklist(DIRECTIONS) }),
  /** Ends the turn, with actions or cards to spare. */
  v.strictObject({ type: v.literal("rest") }),
  v.strictObject({ type: v.literal("dash") }),
  v.strictObject({ type: v.literal("boost"), card: v.picklist(QUIDDITCH_CARD_IDS) }),
]);

export type MatchMove = v.InferOutput<typeof matchMove>;

export const move = v.variant("type", [
  v.strictObject({ type: v.literal("house"), house: v.picklist(HOUSES) }),
  ...matchMove.options,
]);

export type Move = v.InferOutput<typeof move>;
