import { readStored } from "#client/net/storage.ts";
import type { Badge } from "#client/tabletop/badge.ts";
import cards from "~icons/game-icons/card-draw";
import { badgesWords } from "./words/badges.ts";

export const badges: Badge[] = [
  {
    id: "harmone.deck",
    game: "harmone",
    shape: cards,
    words: badgesWords.of("deck"),
    isEarned(): boolean {
      const decks = readStored("harmone.decks");
      return Array.isArray(decks) && decks.length > 0;
    },
  },
];
