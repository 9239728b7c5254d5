import * as v from "valibot";
import type { Preset } from "#shared/engine/game.ts";
import { DIFFICULTIES } from "./content/levels.ts";
import { TREACHERIES } from "./content/plaques.ts";

export const options = v.strictObject({
  level: v.optional(
    v.pipe(
      v.picklist(DIFFICULTIES),
      v.description(
        "printed plays the rulebook's numbers. heroic and legendary are house rules, with a harsher board, a bigger wave and dearer chests.",
      ),
    ),
    "printed",
  ),
  heroes: v.optional(
    v.pipe(
      v.picklist(["all", "one-each"]),
      v.description("Whether all six heroes play, shared among the seats, or one for each seat."),
    ),
    "all",
  ),
  corrected: v.optional(
    v.pipe(
      v.boolean(),
      v.description(
        "The rulings that follow the rulebook more closely: anyone may rest, the Archer may go on holding its shot, the board has several Chest hexagons, and nobody stands in for an absent Healer.",
      ),
    ),
    false,
  ),
  siege: v.optional(
    v.pipe(
      v.boolean(),
      v.description(
        "A house rule: each point of a wave's damage also cracks the tower, enough cracks bring a white pillar down, and chests are dearer.",
      ),
    ),
    false,
  ),
  traitor: v.optional(
    v.pipe(
      v.picklist(TREACHERIES),
      v.description(
        "rare is the rulebook's Possession. The others are house rules: likely opens round 2 under Possession and deals from fewer plaques, and never possesses nobody.",
      ),
    ),
    "rare",
  ),
});

export type Options = v.InferOutput<typeof options>;

export const presets: Preset<Options>[] = [
  { id: "standard", options: { corrected: true, siege: true, traitor: "likely" } },
  { id: "gentle", options: { corrected: true, traitor: "never" } },
  { id: "heroic", options: { corrected: true, siege: true, traitor: "likely", level: "heroic" } },
  { id: "printed", options: { corrected: true } },
];
