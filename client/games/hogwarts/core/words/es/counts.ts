import { count } from "#client/ui/phrasing.ts";
import type english from "../en/counts.ts";

export default {
  spell: (cards: number) => count(cards, "hechizo"),
  potion: (cards: number) => count(cards, "poción", "pociones"),
  book: (cards: number) => count(cards, "libro"),
} satisfies typeof english;
