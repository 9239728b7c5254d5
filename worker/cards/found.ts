import * as v from "valibot";
import type { CardLanguage } from "#shared/games/raid/cards/languages.ts";
import type { Found } from "#shared/games/raid/cards/replies.ts";

/** What a whole card and a line of a search have in common. */
export const brief = v.looseObject({
  id: v.string(),
  localId: v.union([v.string(), v.number()]),
  name: v.nullish(v.string(), ""),
  image: v.nullish(v.string()),
});

export type Brief = v.InferOutput<typeof brief>;

/** The one host of pictures that our pages may load from. */
const PICTURES = "https://assets.tcgdex.net/";

/** Pocket is another game. A search does not give the series, but only its sets have capitals. */
export function isPocket({ id, image }: Pick<Brief, "id" | "image">): boolean {
  return /^(?:[A-Z]\d+[a-z]?|P-[A-Z])-/.test(id) || Boolean(image?.includes("/tcgp/"));
}

export function toFound({ id, localId, name, image }: Brief, language: CardLanguage): Found {
  const picture = image?.startsWith(PICTURES) && { image: `${image}/low.webp` };
  return { id, name, number: String(localId), language, ...picture };
}

export function setOf(id: string): string {
  return id.slice(0, id.lastIndexOf("-"));
}

export function onceEach(cards: Found[]): Found[] {
  const seen = new Set<string>();
  return cards.filter(({ id }) => !seen.has(id) && seen.add(id));
}

/** The language asked for, then another: a card may be known in only one. */
export function languagesFrom(first: CardLanguage): [CardLanguage, CardLanguage] {
  return [first, first === "en" ? "fr" : "en"];
}
