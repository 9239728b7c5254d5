import { count } from "#client/ui/phrasing.ts";
import { fr } from "#client/ui/typography.ts";
import { minus } from "../../narration/names.ts";
import type english from "../en/names.ts";

export default {
  amounts: {
    years: (years) => count(years, "année"),
    points: (points) => `${minus(points)} ${Math.abs(points) < 2 ? "point" : "points"}`,
    steps: (steps) => count(steps, "pas", "pas"),
    cards: (cards) => count(cards, "carte"),
    seconds: (ms) => fr`${(ms / 1000).toFixed(2).replace(".", ",")} s`,
    round: (round) => fr`Tour ${round}`,
  },
  tiers: { beginner: "Débutant", intermediate: "Intermédiaire", advanced: "Avancé" },
  kinds: {
    spell: "Sortilège",
    charm: "Enchantement",
    jinx: "Maléfice/Jinx",
    hex: "Maléfice/Hex",
    curse: "Malédiction",
  },
  elements: { formula: "Formule", kind: "Type", definition: "Définition", gesture: "Geste" },
  levels: { preschool: "Pré-école", firstCycle: "1er cycle", adult: "Majeur" },
  trials: { theory: "Épreuve théorique", practical: "Épreuve pratique", duel: "Duel" },
  grades: {
    outstanding: "Optimal",
    exceeds: "Effort exceptionnel",
    acceptable: "Acceptable",
    passed: "Bravo",
    failed: "Pas cette fois",
    poor: "Piètre",
    dreadful: "Désolant",
    troll: "Troll",
    won: "Duel gagné",
    lost: "Duel perdu",
  },
  honoursName: "Mention",
  houses: {
    gryffindor: "Gryffondor",
    ravenclaw: "Serdaigle",
    slytherin: "Serpentard",
    hufflepuff: "Poufsouffle",
  },
  renamed: { draco: "Drago" },
} satisfies typeof english;
