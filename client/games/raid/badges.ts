import { storedNames } from "#client/net/storage.ts";
import type { Badge } from "#client/tabletop/badge.ts";
import cards from "~icons/game-icons/card-pick";
import whistle from "~icons/game-icons/whistle";
import { badgesWords } from "./words/badges.ts";

export const badges: Badge[] = [
  {
    id: "raid.helper",
    game: "raid",
    shape: cards,
    words: badgesWords.of("helper"),
    isEarned: () => storedNames("raid.saved.").length > 0,
  },
  {
    id: "raid.night",
    game: "raid",
    shape: whistle,
    words: badgesWords.of("night"),
    isEarned: () => storedNames("league.night.").length > 0,
  },
];
