import type { Daily } from "#client/tabletop/daily.ts";
import { setter } from "#shared/games/raid/challenge.ts";
import type { Raid } from "#shared/games/raid/shapes.ts";
import { dailyWords } from "./words/daily.ts";

export const daily: Daily<Raid> = { setter, words: dailyWords };
