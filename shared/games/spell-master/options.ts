import * as v from "valibot";
import type { Preset } from "#shared/engine/game.ts";

export const SEATS = { min: 2, max: 6 };

const offByDefault = (description: string) =>
  v.optional(v.pipe(v.boolean(), v.description(description)), false);

export const options = v.strictObject({
  examiner: v.optional(
    v.pipe(
      v.picklist(["automatic", "jury"]),
      v.description("Who marks exams and duels: the automatic examiner, or the other players."),
    ),
    "automatic",
  ),
  corrected: offByDefault(
    "A duel is won only by an answer that passes, and an adult's second try needs three elements.",
  ),
  finishRound: offByDefault(
    "House rule: when someone has two spells of each tier, the round is played to its end.",
  ),
  honours: offByDefault(
    "House rule: medals hang over some books and wands. There, more years buy more points.",
  ),
  truce: offByDefault("House rule: players who meet do not duel."),
});

export type Options = v.InferOutput<typeof options>;

export const presets: Preset<Options>[] = [
  { id: "standard", options: { corrected: true, finishRound: true, honours: true } },
  { id: "gentle", options: { corrected: true, finishRound: true, truce: true } },
  { id: "printed", options: { corrected: true } },
];
