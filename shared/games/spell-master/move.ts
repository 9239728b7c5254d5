import * as v from "valibot";
import { text, wholeNumber } from "#shared/engine/schemas.ts";
import { SQUARES } from "./content/board.ts";
import { KINDS, TIERS } from "./content/card.ts";
import { CHARACTERS } from "./content/characters.ts";
import { SPELLS } from "./content/spells.ts";
import { DEFINITIONS_OFFERED } from "./examiner.ts";
import { ELEMENTS, SCHOOLINGS } from "./marking.ts";
import { SEATS } from "./options.ts";
import { STEPS_PER_TURN } from "./paths.ts";
import { SLOWEST_MS } from "./timing.ts";
import { LARGEST_COORDINATE, MOST_POINTS } from "./wand/stroke.ts";

export const LONGEST_FORMULA = 40;

const spell = v.picklist(
  SPELLS.map(({ id }) => id),
  "No spell has this id",
);
const words = {
  formula: text(0, LONGEST_FORMULA),
  kind: v.nullable(v.picklist(KINDS)),
  /** A place among the definitions offered. */
  definition: v.nullable(wholeNumber(0, DEFINITIONS_OFFERED - 1)),
};
const stroke = v.pipe(
  v.array(wholeNumber(0, LARGEST_COORDINATE)),
  v.maxLength(2 * MOST_POINTS, `A stroke has at most ${MOST_POINTS} points`),
  v.check((numbers) => numbers.length % 2 === 0, "A stroke lists x and y for each point"),
);
const path = v.pipe(
  v.array(wholeNumber(0, SQUARES.length - 1)),
  v.minLength(1),
  v.maxLength(STEPS_PER_TURN),
);

/** An answer on all four elements. */
export const paper = v.object({ ...words, stroke });

export const move = v.variant("type", [
  v.strictObject({
    type: v.literal("enrol"),
    character: v.picklist(CHARACTERS),
    level: v.picklist(SCHOOLINGS),
  }),
  v.strictObject({ type: v.literal("walk"), path }),
  v.strictObject({ type: v.literal("draw"), tier: v.picklist(TIERS) }),
  v.strictObject({ type: v.literal("handIn"), spell, honours: v.optional(v.boolean()) }),
  v.strictObject({ type: v.literal("endTurn") }),
  v.strictObject({ type: v.literal("answer"), ...words, stroke }),
  v.strictObject({ type: v.literal("perform") }),
  v.strictObject({
    type: v.literal("vote"),
    right: v.pipe(v.array(v.picklist(ELEMENTS)), v.maxLength(ELEMENTS.length)),
  }),
  v.strictObject({ type: v.literal("abstain") }),
  v.strictObject({ type: v.literal("accept") }),
  v.strictObject({ type: v.literal("retry") }),
  v.strictObject({ type: v.literal("appeal") }),
  v.strictObject({ type: v.literal("arm"), spell }),
  v.strictObject({ type: v.literal("declare"), ...words }),
  v.strictObject({ type: v.literal("cast"), stroke, ms: wholeNumber(0, SLOWEST_MS) }),
  v.strictObject({ type: v.literal("favour"), seat: wholeNumber(0, SEATS.max - 1) }),
  v.strictObject({ type: v.literal("neither") }),
]);

export type Move = v.InferOutput<typeof move>;
export type MoveOf<Type extends Move["type"]> = Extract<Move, { type: Type }>;
export type Words = Omit<MoveOf<"declare">, "type">;

export const NO_WORDS: Words = { formula: "", kind: null, definition: null };
