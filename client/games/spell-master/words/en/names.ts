import { count } from "#client/ui/phrasing.ts";
import type { Kind, Tier } from "#shared/games/spell-master/content/card.ts";
import type { Character, House } from "#shared/games/spell-master/content/characters.ts";
import type { Element, Schooling } from "#shared/games/spell-master/marking.ts";
import type { Report } from "#shared/games/spell-master/shapes.ts";
import { minus } from "../../narration/names.ts";

const tiers: Record<Tier, string> = {
  beginner: "Beginner",
  intermediate: "Intermediate",
  advanced: "Advanced",
};

const kinds: Record<Kind, string> = {
  spell: "Spell",
  charm: "Charm",
  jinx: "Jinx",
  hex: "Hex",
  curse: "Curse",
};

const elements: Record<Element, string> = {
  formula: "Formula",
  kind: "Type",
  definition: "Definition",
  gesture: "Gesture",
};

const levels: Record<Schooling, string> = {
  preschool: "Pre-school",
  firstCycle: "First cycle",
  adult: "Adult",
};

const trials: Record<Report["trial"], string> = {
  theory: "Theory exam",
  practical: "Practical exam",
  duel: "Duel",
};

const grades: Record<Report["grade"], string> = {
  outstanding: "Outstanding",
  exceeds: "Exceeds Expectations",
  acceptable: "Acceptable",
  passed: "Well done",
  failed: "Not this time",
  poor: "Poor",
  dreadful: "Dreadful",
  troll: "Troll",
  won: "Duel won",
  lost: "Duel lost",
};

const houses: Record<House, string> = {
  gryffindor: "Gryffindor",
  ravenclaw: "Ravenclaw",
  slytherin: "Slytherin",
  hufflepuff: "Hufflepuff",
};

const renamed: Partial<Record<Character, string>> = { draco: "Draco" };

export default {
  amounts: {
    years: (years: number) => count(years, "year"),
    points: (points: number) =>
      `${minus(points)}\u00a0${Math.abs(points) === 1 ? "point" : "points"}`,
    steps: (steps: number) => count(steps, "step"),
    cards: (cards: number) => count(cards, "card"),
    seconds: (ms: number) => `${(ms / 1000).toFixed(2)}\u00a0s`,
    round: (round: number) => `Round ${round}`,
  },
  tiers,
  kinds,
  elements,
  levels,
  trials,
  grades,
  honoursName: "Honours",
  houses,
  renamed,
};
