import type { CardSet } from "#shared/games/harmone/card-set.ts";
import type { CardId } from "#shared/games/harmone/cards.ts";
import { HOUSE_SET } from "#shared/games/harmone/content/house-set.ts";

/** The picture in `harmone.art` of each name that a set may give as an `art` or an `emblem`. */
const PICTURES = new Map<string | undefined, string>([
  ...Object.entries(HOUSE_SET.clans).map(([id, { emblem }]) => [emblem, `clan-${id}`] as const),
  ...Object.entries(HOUSE_SET.cards).map(([id, { art }]) => [art, id] as const),
]);

/** A clan with no emblem of ours still gets one, so that colour is never alone. */
export function emblemOf({ clans }: CardSet, clan: string): string {
  return PICTURES.get(clans[clan]?.emblem) ?? `spare-${Object.keys(clans).indexOf(clan)}`;
}

/** Null for a card that names no picture of ours, and wears a sigil. */
export function pictureOf({ cards }: CardSet, id: CardId): string | null {
  return PICTURES.get(cards[id]?.art) ?? null;
}

export interface Sigil {
  shape: number;
  pattern: number;
  /** In degrees. */
  hue: number;
}

/** The three counts share no factor, so 420 cards differ, and neighbours differ in all three. */
const [SHAPES, PATTERNS, HUES] = [7, 5, 12];

export function sigilOf({ cards }: CardSet, id: CardId): Sigil {
  const place = Object.keys(cards).indexOf(id);
  return { shape: place % SHAPES, pattern: place % PATTERNS, hue: ((place * 5) % HUES) * 30 };
}

/** Those of the first and last words, or the first two letters of a single word. */
export function initialsOf(name: string): string {
  const words = name.match(/[\p{L}\p{N}]+/gu) ?? [name];
  const [[first = "", second = ""] = [], ...others] = words.map((word) => [...word]);
  return first.toUpperCase() + (others.at(-1)?.[0]?.toUpperCase() ?? second);
}

export function clanStyle(set: CardSet, clan: string): Record<string, string> {
  return { "--clan": set.clans[clan]?.colour ?? "gray" };
}
