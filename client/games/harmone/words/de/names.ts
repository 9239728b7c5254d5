import type { Partly } from "#client/ui/area.ts";
import type english from "../en/names.ts";

export default {
  cards: {
    timings: { turn: "Dein Zug", reaction: "Reaktion", either: "Zug oder Reaktion" },
    multicolour: "Mehrfarbig",
    monocolour: "Einfarbig",
    strategy: "Strategie",
    cost: (cost) => `Kosten ${cost}`,
    figures: (attack, hp) => `${attack} ANG, ${hp} LP`,
    line: (trigger, text) => `${trigger}: ${text}`,
  },
  names: {
    lanes: ["linke", "mittlere", "rechte"],
    nearBase: (lane) => `nahe ${lane} Basis`,
    farBase: (lane) => `ferne ${lane} Basis`,
    laneSquare: (lane, step) => `${lane} Bahn, Feld ${step}`,
  },
} satisfies Partly<typeof english>;
