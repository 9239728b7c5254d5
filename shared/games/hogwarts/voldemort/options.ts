import * as v from "valibot";
import type { Preset } from "#shared/engine/game.ts";

export const SEATS = { min: 2, max: 4 };

export const options = v.strictObject({
  allHeroes: v.pipe(
    v.optional(v.boolean(), true),
    v.description(
      "House rule: with fewer than four seats, Harry's player also plays the heroes nobody chose",
    ),
  ),
  corrected: v.pipe(
    v.optional(v.boolean(), false),
    v.description(
      "A defence card can answer an attack, a go is the dice or one card, the start square is no refuge, and the fang and the sword may lie in the second annex",
    ),
  ),
  countdowns: v.pipe(
    v.optional(v.boolean(), true),
    v.description("House rule: neither the return nor the meeting can be put off for ever"),
  ),
  headStart: v.pipe(
    v.optional(v.boolean(), false),
    v.description(
      "House rule: for each absent hero, two Horcruxes are gone and the others have 3 more life",
    ),
  ),
});

export type Options = v.InferOutput<typeof options>;

export const presets: Preset<Options>[] = [
  { id: "standard", options: { corrected: true, headStart: true } },
  { id: "one-hero", options: { corrected: true, headStart: true, allHeroes: false } },
  { id: "printed", options: { corrected: true, allHeroes: false, countdowns: false } },
];
