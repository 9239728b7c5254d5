import { count } from "#client/ui/phrasing.ts";
import type english from "../en/counts.ts";

export default {
  spell: (cards: number) => count(cards, "sortilège"),
  potion: (cards: number) => count(cards, "potion"),
  book: (cards: number) => count(cards, "livre"),
} satisfies typeof english;
