import type { Partly } from "#client/ui/area.ts";
import { count } from "#client/ui/phrasing.ts";
import { minus } from "../../narration/names.ts";
import type english from "../en/names.ts";

export default {
  amounts: {
    years: (years) => count(years, "Jahr", "Jahre"),
    points: (points) => `${minus(points)}\u00a0${Math.abs(points) === 1 ? "Punkt" : "Punkte"}`,
    steps: (steps) => count(steps, "Schritt", "Schritte"),
    cards: (cards) => count(cards, "Karte", "Karten"),
    seconds: (ms) => `${(ms / 1000).toFixed(2).replace(".", ",")}\u00a0s`,
    round: (round) => `Runde ${round}`,
  },
  tiers: { beginner: "Leicht", intermediate: "Mittel", advanced: "Schwer" },
  kinds: { spell: "Spruch", charm: "Zauber", jinx: "Verwünschung", hex: "Hexerei", curse: "Fluch" },
  elements: { formula: "Formel", kind: "Art", definition: "Wirkung", gesture: "Geste" },
  levels: { preschool: "Vorschule", firstCycle: "Unterstufe", adult: "Erwachsene" },
  trials: { theory: "Theorieprüfung", practical: "Praxisprüfung", duel: "Duell" },
  grades: {
    outstanding: "Ohnegleichen",
    exceeds: "Erwartungen übertroffen",
    acceptable: "Annehmbar",
    passed: "Gut gemacht",
    failed: "Diesmal nicht",
    poor: "Mies",
    dreadful: "Schrecklich",
    troll: "Troll",
    won: "Duell gewonnen",
    lost: "Duell verloren",
  },
  honoursName: "Medaille",
  houses: {
    gryffindor: "Gryffindor",
    ravenclaw: "Ravenclaw",
    slytherin: "Slytherin",
    hufflepuff: "Hufflepuff",
  },
  renamed: { draco: "Draco", hermione: "Hermine" },
} satisfies Partly<typeof english>;
