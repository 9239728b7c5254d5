import type { HeroId } from "#shared/games/aelwyn/content/heroes.ts";
import type { Spell } from "#shared/games/aelwyn/content/tower.ts";
import { pileOf } from "#shared/games/aelwyn/possession.ts";
import type { PublicState } from "#shared/games/aelwyn/shapes.ts";
import { namesWords } from "../words/names.ts";

export const names = namesWords.of("names");

export function the(hero: HeroId): string {
  return names.value.theHero[hero];
}

export function effectOf(spell: Spell, table: Pick<PublicState, "options">): string {
  const { effect, harmless } = names.value;
  return spell === "possession" && pileOf(table).plaques === 0 ? harmless : effect[spell];
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
