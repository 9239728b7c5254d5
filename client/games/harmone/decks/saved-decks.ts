import * as v from "valibot";
import { noteWorthKeeping } from "#client/net/lasting.ts";
import { readStored, writeStored } from "#client/net/storage.ts";
import type { Catalogue } from "#shared/games/harmone/catalogue.ts";
import type { NamedDeck } from "./deck-list.ts";

const STORE = "harmone.decks";

const savedDeck = v.object({
  id: v.number(),
  /** The English name of its card set. */
  set: v.string(),
  name: v.string(),
  cards: v.array(v.string()),
});
export type SavedDeck = v.InferOutput<typeof savedDeck>;

/** Holds the decks for this visit when the browser will not store them. */
let unstored: SavedDeck[] | null = null;

/** Read afresh each time, so that two tabs do not undo each other's work. */
function everyDeck(): SavedDeck[] {
  const stored = unstored ?? readStored(STORE);
  return Array.isArray(stored) ? stored.filter((deck) => v.is(savedDeck, deck)) : [];
}

function store(decks: SavedDeck[]): void {
  unstored = writeStored(STORE, decks) ? null : decks;
}

export const isStorageBlocked = (): boolean => unstored !== null;

const setName = ({ set: { name } }: Catalogue): string =>
  typeof name === "string" ? name : name.en;

export function savedDecks(catalogue: Catalogue): SavedDeck[] {
  return everyDeck().filter(({ set }) => set === setName(catalogue));
}

/** Saves a deck under its id, or under a new one, which it gives. */
export function saveDeck(
  catalogue: Catalogue,
  { name, cards }: NamedDeck,
  id: number | null,
): number {
  const decks = everyDeck();
  const deck = {
    // The time keeps apart the decks that two linked devices make.
    id: id ?? Math.max(Date.now(), ...decks.map((each) => each.id)) + 1,
    set: setName(catalogue),
    name,
    cards,
  };
  store([deck, ...decks.filter((each) => each.id !== deck.id)]);
  noteWorthKeeping();
  return deck.id;
}

export function deleteDeck(id: number): void {
  store(everyDeck().filter((each) => each.id !== id));
}
