import { listOf } from "#client/ui/phrasing.ts";
import type { Catalogue } from "#shared/games/harmone/catalogue.ts";
import { DECK_SIZE, type DeckFault } from "#shared/games/harmone/decks.ts";
import { decksWords } from "../words/decks.ts";
import { nameOf } from "./names.ts";

export const deckWords = decksWords.of("decks");

const NAMED_CULPRITS = 3;

export function faultText(catalogue: Catalogue, { rule, cards }: DeckFault, size: number): string {
  const { faults, more } = deckWords.value;
  if (rule === "deck_size") {
    return size < DECK_SIZE ? faults.few(DECK_SIZE - size) : faults.many(size - DECK_SIZE);
  }
  const names = cards.slice(0, NAMED_CULPRITS).map((id) => nameOf(catalogue, id));
  if (cards.length > NAMED_CULPRITS) names.push(more(cards.length - NAMED_CULPRITS));
  return faults[rule](listOf(names));
}
