import type { Daily } from "#client/tabletop/daily.ts";
import { setter } from "#shared/games/aelwyn/challenge.ts";
import type { Aelwyn } from "#shared/games/aelwyn/shapes.ts";
import { dailyWords } from "./words/daily.ts";

export const daily: Daily<Aelwyn> = { setter, words: dailyWords };
