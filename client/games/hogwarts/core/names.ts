import { listOf } from "#client/ui/phrasing.ts";
import { type Effect, MAGIC, type MagicId } from "#shared/games/hogwarts/core/content/magic.ts";
import { OBJECTS, type ObjectId } from "#shared/games/hogwarts/core/content/objects.ts";
import { type HeldDeck, PLACES } from "#shared/games/hogwarts/core/content/places.ts";
import { SHEETS, type SheetId } from "#shared/games/hogwarts/core/sheets.ts";
import { spoken } from "./words/content.ts";
import { countsWords } from "./words/counts.ts";
import { powersWords } from "./words/powers.ts";

// The text of every sheet, card and object is made here from its data.

export const wizardName = (sheet: SheetId): string => spoken(SHEETS[sheet].name);
export const objectName = (object: ObjectId): string => spoken(OBJECTS[object].name);
export const magicName = (card: MagicId): string => spoken(MAGIC[card].name);
export const placeName = (place: keyof typeof PLACES): string => spoken(PLACES[place].name);

/** Words for each member of a union, given that member. */
export type Phrases<Union extends { type: string }> = {
  [Type in Union["type"]]: (item: Extract<Union, { type: Type }>) => string;
};

export function phrase<Union extends { type: string }>(
  phrases: Phrases<Union>,
  item: Union,
): string {
  const words = phrases[item.type as Union["type"]] as (item: Union) => string;
  return words(item);
}

/** "2 potions and 1 spell". */
export function cardCount(decks: readonly HeldDeck[]): string {
  const copies = (deck: HeldDeck): number => decks.filter((each) => each === deck).length;
  return listOf([...new Set(decks)].map((deck) => countsWords.value[deck](copies(deck))));
}

const MOVEMENT = powersWords.of("movement");
const COMBAT = powersWords.of("combat");
const EFFECTS = powersWords.of("effects");

export const movementText = (sheet: SheetId): string =>
  phrase(MOVEMENT.value, SHEETS[sheet].movement);
export const combatText = (sheet: SheetId): string => phrase(COMBAT.value, SHEETS[sheet].combat);
export const effectText = (effect: Effect): string => phrase(EFFECTS.value, effect);
