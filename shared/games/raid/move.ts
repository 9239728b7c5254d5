import * as v from "valibot";
import { wholeNumber } from "#shared/engine/schemas.ts";
import { cardRef } from "./content/cards.ts";
import { PAIRS } from "./content/decks.ts";
import { MOST_ABILITIES, MOST_ATTACKS } from "./effects/card.ts";
import { amount, entry } from "./effects/effect.ts";

export const pair = wholeNumber(0, PAIRS - 1);
export const slot = wholeNumber(0, 1);

/** `chosen` says yes to "you may"; `result` is for a manual text, and for no other. */
const answers = { chosen: v.optional(v.literal(true)), result: v.optional(entry) };

export const move = v.variant("type", [
  v.strictObject({ type: v.literal("pick"), pair, cards: v.strictTuple([cardRef, cardRef]) }),
  v.strictObject({ type: v.literal("insist") }),
  v.strictObject({ type: v.literal("cheer") }),
  v.strictObject({ type: v.literal("aim"), pair, slot }),
  v.strictObject({ type: v.literal("retreat") }),
  v.strictObject({
    type: v.literal("ability"),
    slot,
    ability: wholeNumber(0, MOST_ABILITIES - 1),
    ...answers,
  }),
  v.strictObject({
    type: v.literal("attack"),
    attack: wholeNumber(0, MOST_ATTACKS - 1),
    ...answers,
  }),
  v.strictObject({ type: v.literal("pass") }),
  v.strictObject({ type: v.literal("draw"), damage: v.optional(amount) }),
  v.strictObject({ type: v.literal("coin") }),
  v.strictObject({ type: v.literal("hit"), damage: amount }),
  v.strictObject({ type: v.literal("knockOut"), pair, slot }),
  v.strictObject({ type: v.literal("endTurn") }),
  v.strictObject({ type: v.literal("handOver") }),
]);

export type Move = v.InferOutput<typeof move>;
export type MoveOf<Type extends Move["type"]> = Extract<Move, { type: Type }>;
