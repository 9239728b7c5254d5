import { storedNames } from "#client/net/storage.ts";
import type { Badge } from "#client/tabletop/badge.ts";
import { STAGE_IDS } from "#shared/games/raid/campaign/stages.ts";
import cards from "~icons/game-icons/card-pick";
import dragon from "~icons/game-icons/dragon-head";
import steps from "~icons/game-icons/footsteps";
import laurels from "~icons/game-icons/laurels-trophy";
import whistle from "~icons/game-icons/whistle";
import { starsAt } from "./campaign/progress.ts";
import { badgesWords } from "./words/badges.ts";

function forBosses(id: "setOut" | "halfway" | "campaign", shape: string, count: number): Badge {
  return {
    id: `raid.${id}`,
    game: "raid",
    shape,
    words: badgesWords.of(id),
    isEarned: () => STAGE_IDS.filter((stage) => starsAt(stage) > 0).length >= count,
  };
}

export const badges: Badge[] = [
  forBosses("setOut", steps, 1),
  forBosses("halfway", dragon, STAGE_IDS.length / 2),
  forBosses("campaign", laurels, STAGE_IDS.length),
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
