// Finds the cards that a roster names, at the card service.
import * as v from "valibot";
import { squash } from "#shared/games/raid/cards/folding.ts";
import { readQuery } from "#shared/games/raid/cards/mention.ts";
import { searchQuery } from "#shared/games/raid/cards/replies.ts";
import type { Card } from "#shared/games/raid/effects/card.ts";
import type { Child, Slot } from "#shared/games/raid/league/roster.ts";
import { type Asked, fetchCard, searchCards } from "../cards/service.ts";
import type { Trouble } from "../cards/words.ts";
import { roster } from "./store.ts";

/** These concern one card. Any other trouble would befall the rest too. */
const OF_ONE_CARD: readonly Trouble[] = [
  "not_pokemon",
  "no_hp",
  "no_attack",
  "unreadable",
  "not_found",
];

/** What is written of the cards that are not known yet, once each. */
export function unknownCards(children: readonly Child[]): string[] {
  const slots = children.flatMap((child) => child.slots);
  return [...new Set(slots.flatMap(({ text, card }) => (card === null && text) || []))];
}

/** Null unless the text leads to one card and no other: a name has many prints, which hit differently. */
async function lookUp(text: string): Promise<Asked<Card | null>> {
  const query = readQuery(text);
  if (!v.is(searchQuery, query)) return { value: null };
  const found = await searchCards(query);
  if ("trouble" in found) return found;
  const { cards, more, mismatch } = found.value;
  const [only] = cards;
  const isIt = only && (query.number || squash(only.name) === squash(text));
  if (!isIt || cards.length > 1 || more || mismatch) return { value: null };
  const fetched = await fetchCard(only);
  return "trouble" in fetched ? fetched : { value: fetched.value.card };
}

/** Looks these cards up one by one, and puts each in the roster as it comes. */
export async function lookUpAll(
  texts: string[],
): Promise<{ found: number; trouble: Trouble | null }> {
  let found = 0;
  for (const text of texts) {
    const answer = await lookUp(text);
    if ("trouble" in answer && !OF_ONE_CARD.includes(answer.trouble)) return { found, ...answer };
    if ("trouble" in answer || answer.value === null) continue;
    const fill = (slot: Slot): Slot =>
      slot.text === text && slot.card === null ? { text, card: answer.value } : slot;
    roster.change((children) =>
      children.map((child) => ({ ...child, slots: [fill(child.slots[0]), fill(child.slots[1])] })),
    );
    found++;
  }
  return { found, trouble: null };
}
