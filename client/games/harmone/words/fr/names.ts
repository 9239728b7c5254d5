import { fr } from "#client/ui/typography.ts";
import type english from "../en/names.ts";

export default {
  cards: {
    timings: { turn: "Votre tour", reaction: "Réaction", either: "Tour ou réaction" },
    multicolour: "Multicolore",
    monocolour: "Monocolore",
    strategy: "Stratégie",
    cost: (cost) => fr`coût ${cost}`,
    figures: (attack, hp) => fr`${attack} ATT, ${hp} PV`,
    line: (trigger, text) => fr`${trigger} : ${text}`,
  },
  names: {
    lanes: ["de gauche", "du milieu", "de droite"],
    nearBase: (lane) => fr`base proche ${lane}`,
    farBase: (lane) => fr`base éloignée ${lane}`,
    laneSquare: (lane, step) => fr`case ${step} du chemin ${lane}`,
  },
} satisfies typeof english;
