import { language, translated } from "#client/ui/language.ts";
import { count } from "#client/ui/phrasing.ts";
import { fr } from "#client/ui/typography.ts";
import type { Bilingual, Kind, Tier } from "#shared/games/spell-master/content/card.ts";
import type { Character, House } from "#shared/games/spell-master/content/characters.ts";
import type { Element, Schooling } from "#shared/games/spell-master/marking.ts";
import type { Report } from "#shared/games/spell-master/shapes.ts";

export const inLanguage = (text: Bilingual): string => text[language.value];

/** "+3", "0" or "−2". */
export const signed = (points: number): string => (points > 0 ? `+${points}` : minus(points));
export const minus = (points: number): string => String(points).replace("-", "−");

export const amounts = translated(
  {
    years: (years: number) => count(years, "year"),
    points: (points: number) =>
      `${minus(points)}\u00a0${Math.abs(points) === 1 ? "point" : "points"}`,
    steps: (steps: number) => count(steps, "step"),
    cards: (cards: number) => count(cards, "card"),
    seconds: (ms: number) => `${(ms / 1000).toFixed(2)}\u00a0s`,
    round: (round: number) => `Round ${round}`,
  },
  {
    years: (years) => count(years, "année"),
    points: (points) => `${minus(points)}\u00a0${Math.abs(points) < 2 ? "point" : "points"}`,
    steps: (steps) => count(steps, "pas", "pas"),
    cards: (cards) => count(cards, "carte"),
    seconds: (ms) => `${(ms / 1000).toFixed(2).replace(".", ",")}\u00a0s`,
    round: (round) => fr`Tour ${round}`,
  },
);

export const tiers = translated<Record<Tier, string>>(
  { beginner: "Beginner", intermediate: "Intermediate", advanced: "Advanced" },
  { beginner: "Débutant", intermediate: "Intermédiaire", advanced: "Avancé" },
);

export const kinds = translated<Record<Kind, string>>(
  { spell: "Spell", charm: "Charm", jinx: "Jinx", hex: "Hex", curse: "Curse" },
  {
    spell: "Sortilège",
    charm: "Enchantement",
    jinx: "Maléfice Jinx",
    hex: "Maléfice Hex",
    curse: "Malédiction",
  },
);

export const elements = translated<Record<Element, string>>(
  { formula: "Formula", kind: "Type", definition: "Definition", gesture: "Gesture" },
  { formula: "Formule", kind: "Type", definition: "Définition", gesture: "Geste" },
);

export const levels = translated<Record<Schooling, string>>(
  { preschool: "Pre-school", firstCycle: "First cycle", adult: "Adult" },
  { preschool: "Pré-école", firstCycle: "1er cycle", adult: "Majeur" },
);

export const trials = translated<Record<Report["trial"], string>>(
  { theory: "Theory exam", practical: "Practical exam", duel: "Duel" },
  { theory: "Épreuve théorique", practical: "Épreuve pratique", duel: "Duel" },
);

export const grades = translated<Record<Report["grade"], string>>(
  {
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
  },
  {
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
);

export const honoursName = translated("Honours", "Mention");

export const houses = translated<Record<House, string>>(
  {
    gryffindor: "Gryffindor",
    ravenclaw: "Ravenclaw",
    slytherin: "Slytherin",
    hufflepuff: "Hufflepuff",
  },
  {
    gryffindor: "Gryffondor",
    ravenclaw: "Serdaigle",
    slytherin: "Serpentard",
    hufflepuff: "Poufsouffle",
  },
);

export function characterName(character: Character): string {
  if (language.value === "fr" && character === "draco") return "Drago";
  return character.charAt(0).toUpperCase() + character.slice(1);
}
