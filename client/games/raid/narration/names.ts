import { spoken } from "#client/ui/language.ts";
import { at } from "#shared/engine/list.ts";
import { type CardRef, printed } from "#shared/games/raid/content/cards.ts";
import type { Label } from "#shared/games/raid/effects/card.ts";
import { bossOf, type Options } from "#shared/games/raid/options.ts";
import type { Fight, Spot } from "#shared/games/raid/shapes.ts";
import { namesWords } from "../words/names.ts";

/** The game's own terms, which every screen shares. */
export const terms = namesWords.of("names");

export function named(label: Label): string {
  return typeof label === "string" ? label : spoken(label);
}

export function cardName(card: CardRef | null): string {
  return card === null ? terms.value.pokemon : named(printed(card).name);
}

export function pairName(pair: number): string {
  return terms.value.pair(pair + 1);
}

/** An undo can take a pick back, so a line of the log may speak of a Pokémon that is gone. */
export function cardIn({ pairs }: Fight, { pair, slot }: Spot): CardRef | null {
  return pairs[pair]?.pokemon[slot]?.card ?? null;
}

/** "Thievul (pair 2)". */
export function spotName(fight: Fight, spot: Spot): string {
  return terms.value.ofPair(cardName(cardIn(fight, spot)), spot.pair + 1);
}

export function bossName(options: Pick<Options, "boss">): string {
  return named(bossOf(options).name);
}

export function bossAttackName(options: Pick<Options, "boss">, attack: number): string {
  return named(at(bossOf(options).attacks, attack));
}

export function sideName(heads: boolean): string {
  return heads ? terms.value.heads : terms.value.tails;
}
