import type { Character } from "#shared/games/spell-master/content/characters.ts";
import { namesWords } from "../words/names.ts";

/** "+3", "0" or "−2". */
export const signed = (points: number): string => (points > 0 ? `+${points}` : minus(points));
export const minus = (points: number): string => String(points).replace("-", "−");

export const amounts = namesWords.of("amounts");
export const tiers = namesWords.of("tiers");
export const kinds = namesWords.of("kinds");
export const elements = namesWords.of("elements");
export const levels = namesWords.of("levels");
export const trials = namesWords.of("trials");
export const grades = namesWords.of("grades");
export const honoursName = namesWords.of("honoursName");
export const houses = namesWords.of("houses");

/** Those whose name is not their id. */
const renamed = namesWords.of("renamed");

export function characterName(character: Character): string {
  return renamed.value[character] ?? character.charAt(0).toUpperCase() + character.slice(1);
}
