import { LEVELS } from "#shared/games/aelwyn/content/levels.ts";
import { chestCost } from "#shared/games/aelwyn/level.ts";
import type { Options } from "#shared/games/aelwyn/options.ts";
import { optionsWords } from "../words/options.ts";

export const presets = optionsWords.of("presets");
export const optionWords = optionsWords.of("option");

export function describeLevel(options: Options): string {
  const { printed, house } = optionWords.value;
  if (options.level === "printed") return printed;
  return house(LEVELS[options.level].reinforcements, chestCost({ options }));
}
