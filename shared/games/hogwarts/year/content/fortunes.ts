import { type Name, named } from "../../core/content/name.ts";
import type { HeldDeck, PlaceId } from "../../core/content/places.ts";

export type Token = "floo" | "portkey";

/** What an Action card does to whoever draws it, and an Event card to everyone. */
export type Luck =
  /** Points never fall below 0. An event gives them once to each team. */
  | { type: "points"; amount: number }
  /** Life never falls below 1. */
  | { type: "life"; amount: number }
  | { type: "token"; token: Token }
  | { type: "draw"; deck: HeldDeck }
  /** The next turn starts from there. */
  | { type: "gather"; place: PlaceId };

export interface Fortune {
  name: Name;
  luck: Luck;
  copies: number;
}

function card(copies: number, luck: Luck, fr: string, en: string): Fortune {
  return { name: named(fr, en), luck, copies };
}

const points = (amount: number): Luck => ({ type: "points", amount });
const life = (amount: number): Luck => ({ type: "life", amount });
const token = (kind: Token): Luck => ({ type: "token", token: kind });
const draw = (deck: HeldDeck): Luck => ({ type: "draw", deck });
const gather = (place: PlaceId): Luck => ({ type: "gather", place });

export const ACTIONS = {
  "floo-powder": card(8, token("floo"), "Poudre de cheminette", "Floo powder"),
  "old-boot": card(2, token("portkey"), "Une vieille botte", "An old boot"),
  "right-answer": card(1, points(5), "Bonne réponse en classe", "A right answer in class"),
  "perfect-potion": card(1, points(10), "Une potion parfaite", "A perfect potion"),
  "chess-game": card(2, points(15), "Une belle partie d’échecs", "A fine game of chess"),
  "standing-up": card(5, points(20), "Tenir tête à ses amis", "Standing up to your friends"),
  "special-award": card(6, points(30), "Services rendus à l’école", "Services to the school"),
  "late-for-class": card(1, points(-5), "En retard en cours", "Late for class"),
  "out-of-bed": card(2, points(-10), "Hors du dortoir la nuit", "Out of bed at night"),
  dungbomb: card(1, points(-15), "Une Bombabouse", "A Dungbomb"),
  "flying-car": card(1, points(-20), "Arrivée en voiture volante", "Arriving by flying car"),
} satisfies Record<string, Fortune>;

export const EVENTS = {
  "floo-network": card(2, token("floo"), "Les cheminées sont ouvertes", "The Floo Network opens"),
  "world-cup": card(2, token("portkey"), "Coupe du monde de Quidditch", "The Quidditch World Cup"),
  "halloween-feast": card(1, life(2), "Festin d’Halloween", "The Halloween feast"),
  "dementor-raid": card(2, life(-2), "Les Détraqueurs rôdent", "Dementors on the prowl"),
  "duelling-club": card(1, draw("spell"), "Club de duel", "The Duelling Club"),
  "slug-club": card(1, draw("potion"), "Le club de Slug", "The Slug Club"),
  "owl-post": card(3, draw("book"), "Le courrier du matin", "The morning post"),
  decree: card(1, points(-10), "Nouveau décret d’éducation", "A new Educational Decree"),
  "end-of-term": card(1, points(10), "Points de fin de trimestre", "End-of-term points"),
  "yule-ball": card(1, gather("great-hall"), "Le bal de Noël", "The Yule Ball"),
  "village-trip": card(1, gather("honeydukes"), "Sortie à Pré-au-Lard", "A trip to Hogsmeade"),
} satisfies Record<string, Fortune>;

export type ActionId = keyof typeof ACTIONS;
export type EventId = keyof typeof EVENTS;
