import { count } from "#client/ui/phrasing.ts";
import type { Power } from "#shared/games/hogwarts/core/content/objects.ts";
import type { Luck } from "#shared/games/hogwarts/year/content/fortunes.ts";
import type { Phrases } from "../../../core/names.ts";
import { cardCount, placeName } from "../../../core/names.ts";
import { NOUNS } from "../../../core/nouns.ts";

const luck: Phrases<Luck> = {
  points: ({ amount }) => `${amount < 0 ? "Lose" : "Gain"} ${Math.abs(amount)} points.`,
  life: ({ amount }) => `${amount < 0 ? "Lose" : "Gain"} ${Math.abs(amount)} life.`,
  token: ({ token }) => `Gain a token: ${NOUNS.value[token]}.`,
  draw: ({ deck }) => `Draw ${cardCount([deck])}.`,
  gather: ({ place }) => `Go here: ${placeName(place)}.`,
};

const powers: Phrases<Power> = {
  dice: ({ dice }) =>
    `Once: ${count(dice, "more attack die", "more attack dice")} for a whole fight.`,
  life: ({ life }) => `Once: gain ${life} life in a fight.`,
  flee: ({ steps }) => `Once: flee a fight by ${steps} squares.`,
  replay: () => "Once: play a second turn.",
  fly: () => "Once: fly to a square outside the school, and come back.",
};

export default {
  luck,

  faces: {
    exam: (room: string, points: number) =>
      `Stop in ${room} to pass an exam worth ${points} points.`,
    everyone: "For everyone!",
    needed: (missions: string) => `For your mission ${missions}.`,
    floo: "On a tower: visit a faraway place, then come back.",
    portkey: "On the Quidditch pitch: visit the graveyard, then come back.",
    opening: (life: number) => `Takes ${life} life at once.`,
    strike: (life: number, first: boolean) =>
      `Takes ${life} life ${first ? "before" : "after"} each attack.`,
    immune: (deck: string) => `Immune to attack ${deck}s.`,
    "attack-spell": "An attack spell",
    "attack-potion": "An attack potion",
    "defence-spell": "A defence spell",
    "defence-potion": "A defence potion",
  },

  powers,

  plainObject: "Needed for a mission.",
};
