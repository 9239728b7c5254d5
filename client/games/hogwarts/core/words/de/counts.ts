import { count } from "#client/ui/phrasing.ts";
import type english from "../en/counts.ts";

export default {
  spell: (cards: number) => count(cards, "Zauber", "Zauber"),
  potion: (cards: number) => count(cards, "Trank", "Tränke"),
  book: (cards: number) => count(cards, "Buch", "Bücher"),
} satisfies typeof english;
