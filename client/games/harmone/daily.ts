import type { Daily } from "#client/tabletop/daily.ts";
import { setter } from "#shared/games/harmone/challenge/index.ts";
import type { Harmone } from "#shared/games/harmone/shapes.ts";
import { dailyWords } from "./words/daily.ts";

export const daily: Daily<Harmone> = { setter, words: dailyWords };
