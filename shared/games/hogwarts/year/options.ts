import * as v from "valibot";
import type { Preset, Range } from "#shared/engine/game.ts";

/** A year ends when someone has this many missions, and strictly more than these points. */
export const GOALS = {
  quick: { missions: 1, points: 210 },
  classic: { missions: 2, points: 260 },
  long: { missions: 3, points: 320 },
} as const;

export const MOST_SEATS = 8;
export const LIFE_LIMIT = 10;
export const LENIENT_LIFE = 6;

export const options = v.strictObject({
  length: v.pipe(
    v.optional(v.picklist(["quick", "classic", "long"]), "quick"),
    v.description("One mission and over 210 points, two and over 260, or three and over 320"),
  ),
  mode: v.pipe(
    v.optional(v.picklist(["first-cycle", "adult"]), "first-cycle"),
    v.description(
      "Adult mode adds cards to missions, Death Eaters and a Quidditch match. Teams always play it",
    ),
  ),
  teams: v.pipe(
    v.optional(v.picklist(["none", "solo", "together", "pairs", "threes"]), "none"),
    v.description("Each for themselves, one player alone, all in one team, or teams of 2 or of 3"),
  ),
  autoDeathEaters: v.pipe(
    v.optional(v.boolean(), true),
    v.description("The game places and runs the Death Eaters, rather than the players"),
  ),
  dodge: v.pipe(
    v.optional(v.boolean(), false),
    v.description("Adult-mode fights between players use attack and dodge dice"),
  ),
  corrected: v.pipe(
    v.optional(v.boolean(), false),
    v.description(
      "The closer reading of the rulebook: a defence card can answer an attack, wizards attack with dice or a card, each teammate is dealt missions, players meet on the start square, pick each other's Death Eaters and line up their Quidditch sides",
    ),
  ),
  evenChances: v.pipe(
    v.optional(v.boolean(), false),
    v.description(
      "House rule: the last round is played to its end, and late seats and short teams start with some points",
    ),
  ),
  lifeLimit: v.pipe(
    v.optional(v.boolean(), false),
    v.description(`House rule: squares and events never raise life above ${LIFE_LIMIT}`),
  ),
  lenient: v.pipe(
    v.optional(v.boolean(), false),
    v.description(
      `House rule: pupils start, and start again, with ${LENIENT_LIFE} more life, and losing to a foe costs no cards`,
    ),
  ),
});

export type Options = v.InferOutput<typeof options>;

export const presets: Preset<Options>[] = [
  {
    id: "standard",
    options: { corrected: true, length: "long", evenChances: true, lifeLimit: true },
  },
  { id: "gentle", options: { corrected: true, evenChances: true, lenient: true } },
  { id: "printed", options: { corrected: true, autoDeathEaters: false } },
];

const FEWEST_SEATS = { none: 2, solo: 1, together: 2, pairs: 4, threes: 5 };

export function seats({ teams }: Options): Range {
  return { min: FEWEST_SEATS[teams], max: teams === "solo" ? 1 : MOST_SEATS };
}

export const isSolo = ({ teams }: Options): boolean => teams === "solo";
export const inTeams = ({ teams }: Options): boolean => teams !== "none" && teams !== "solo";
export const extraLife = ({ lenient }: Options): number => (lenient ? LENIENT_LIFE : 0);
export const isAdult = (chosen: Options): boolean => chosen.mode === "adult" || inTeams(chosen);
