import * as v from "valibot";
import { wholeNumber } from "#shared/engine/schemas.ts";
import { FULL_LIFE, HERO_IDS } from "./content/heroes.ts";
import { CELLS, CORNERS, SPELLS } from "./content/tower.ts";

const hero = v.picklist(HERO_IDS);
export const hex = wholeNumber(0, CELLS.length - 1);
const corner = v.picklist(CORNERS);
const shares = v.strictObject(
  v.entriesFromList(HERO_IDS, v.exactOptional(wholeNumber(0, FULL_LIFE))),
);

export const move = v.variant("type", [
  v.strictObject({ type: v.literal("choose"), hero }),
  v.strictObject({ type: v.literal("roll") }),
  v.strictObject({ type: v.literal("rest") }),
  v.strictObject({ type: v.literal("place"), hex }),
  v.strictObject({ type: v.literal("wave") }),
  v.strictObject({ type: v.literal("shoot") }),
  v.strictObject({ type: v.literal("hold") }),
  v.strictObject({ type: v.literal("shield"), hero }),
  v.strictObject({ type: v.literal("heal"), shares }),
  v.strictObject({ type: v.literal("cure"), hero }),
  v.strictObject({ type: v.literal("seal"), pillar: v.picklist(SPELLS) }),
  v.strictObject({ type: v.literal("guard"), pillar: corner }),
  v.strictObject({ type: v.literal("endure") }),
  v.strictObject({ type: v.literal("sacrifice"), pillar: corner }),
  v.strictObject({ type: v.literal("walls"), shares }),
  v.strictObject({ type: v.literal("teleport"), hex }),
  v.strictObject({ type: v.literal("carry"), hero, hex }),
  v.strictObject({ type: v.literal("stay") }),
  /** Declines to shield, to carry or to stay. */
  v.strictObject({ type: v.literal("pass") }),
]);

export type Move = v.InferOutput<typeof move>;
