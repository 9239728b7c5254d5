import { at } from "#shared/engine/list.ts";
import { type CardRef, printed } from "#shared/games/raid/content/cards.ts";
import type { Label } from "#shared/games/raid/effects/card.ts";
import { bossOf, type Options } from "#shared/games/raid/options.ts";
import type { Fight, PublicState, Spot } from "#shared/games/raid/shapes.ts";
import { spoken } from "../words/content.ts";
import { namesWords } from "../words/names.ts";

/** The game's own terms, which every screen shares. */
export const terms = namesWords.of("names");

export function named(label: Label): string {
  return typeof label === "string" ? label : spoken(label);
}

export function cardName(card: CardRef | null): string {
  return card === null ? terms.value.pokemon : named(printed(card).name);
}

/** On paper and in the editor, no pair has a name. */
export type Naming = Partial<Pick<Options, "pairNames">>;

/** The name that a pair was given. A child who plays two pairs has their numbers too. */
export function givenName(pair: number, { pairNames = [] }: Naming): string | null {
  const name = pairNames[pair];
  if (!name) return null;
  return pairNames.filter((each) => each === name).length > 1 ? `${name} ${pair + 1}` : name;
}

/** "Léa", or "Pair 2". */
export function pairName(pair: number, naming: Naming = {}): string {
  return givenName(pair, naming) ?? terms.value.pair(pair + 1);
}

/** A pair as a sentence needs it: at its start, further on, and as an owner. */
export interface Mention {
  subject: string;
  object: string;
  owner: string;
}

export function mention(pair: number, naming: Naming): Mention {
  const name = givenName(pair, naming);
  return name === null ? terms.value.byNumber(pair + 1) : terms.value.byName(name);
}

/** An undo can take a pick back, so a line of the log may speak of a Pokémon that is gone. */
export function cardIn({ pairs }: Fight, { pair, slot }: Spot): CardRef | null {
  return pairs[pair]?.pokemon[slot]?.card ?? null;
}

/** "Thievul (Léa)", or "Thievul (pair 2)". */
export function spotName(fight: PublicState, spot: Spot): string {
  const card = cardName(cardIn(fight, spot));
  const name = givenName(spot.pair, fight.options);
  return name === null ? terms.value.ofPair(card, spot.pair + 1) : `${card} (${name})`;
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
