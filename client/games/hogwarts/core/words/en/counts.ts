import { count } from "#client/ui/phrasing.ts";

export default {
  spell: (cards: number) => count(cards, "spell"),
  potion: (cards: number) => count(cards, "potion"),
  book: (cards: number) => count(cards, "book"),
};
