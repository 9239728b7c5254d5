import type { Daily } from "#client/tabletop/daily.ts";
import { setter } from "#shared/games/spell-master/challenge.ts";
import type { SpellMaster } from "#shared/games/spell-master/shapes.ts";
import { dailyWords } from "./words/daily.ts";

export const daily: Daily<SpellMaster> = { setter, words: dailyWords };
