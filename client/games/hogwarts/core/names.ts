import { translated } from "#client/ui/language.ts";
import { count, listOf } from "#client/ui/phrasing.ts";
import { fr } from "#client/ui/typography.ts";
import { type Effect, MAGIC, type MagicId } from "#shared/games/hogwarts/core/content/magic.ts";
import { OBJECTS, type ObjectId } from "#shared/games/hogwarts/core/content/objects.ts";
import { type HeldDeck, PLACES } from "#shared/games/hogwarts/core/content/places.ts";
import type { CombatAbility, MovementAbility } from "#shared/games/hogwarts/core/content/sheet.ts";
import { SHEETS, type SheetId } from "#shared/games/hogwarts/core/sheets.ts";
import { NOUNS, say } from "./nouns.ts";

// The text of every sheet, card and object is made here from its data.

export const wizardName = (sheet: SheetId): string => say(SHEETS[sheet].name);
export const objectName = (object: ObjectId): string => say(OBJECTS[object].name);
export const magicName = (card: MagicId): string => say(MAGIC[card].name);
export const placeName = (place: keyof typeof PLACES): string => say(PLACES[place].name);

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
  return listOf(
    [...new Set(decks)].map((deck) => count(copies(deck), NOUNS.value[deck].toLowerCase())),
  );
}

const MOVEMENT = translated<Phrases<MovementAbility>>(
  {
    stretch: ({ steps }) => `May go up to ${count(steps, "square")} further.`,
    shorten: ({ steps }) => `May stop up to ${count(steps, "square")} short.`,
    bonus: ({ steps }) => `Always goes ${count(steps, "square")} further.`,
    minimum: ({ steps }) => `A roll under ${steps} counts as ${steps}.`,
    doubles: ({ steps }) => `On a double, may go up to ${steps} squares further.`,
    ones: ({ steps }) => `A die that shows 1 counts as ${steps}.`,
    stop: ({ on }) => `May stop early on any ${NOUNS.en[on]} square.`,
  },
  {
    stretch: ({ steps }) => fr`Peut avancer jusqu'à ${count(steps, "case")} de plus.`,
    shorten: ({ steps }) => fr`Peut s'arrêter jusqu'à ${count(steps, "case")} plus tôt.`,
    bonus: ({ steps }) => fr`Avance toujours de ${count(steps, "case")} de plus.`,
    minimum: ({ steps }) => fr`Un lancer de moins de ${steps} vaut ${steps}.`,
    doubles: ({ steps }) => fr`Sur un double, peut avancer jusqu'à ${steps} cases de plus.`,
    ones: ({ steps }) => fr`Un dé qui fait 1 vaut ${steps}.`,
    stop: ({ on }) => fr`Peut s'arrêter en chemin sur toute case ${NOUNS.fr[on]}.`,
  },
);

const COMBAT = translated<Phrases<CombatAbility>>(
  {
    sixes: ({ amount }) => `Each 6 makes ${count(amount + 1, "hit")}.`,
    mastery: ({ deck, amount }) => `Attack ${deck}s take ${amount} more life.`,
    reroll: () => "Rolls each 1 again, once.",
    opening: ({ amount }) => `${count(amount, "more die", "more dice")} on the first roll.`,
    cornered: ({ life, amount }) =>
      `${count(amount, "more die", "more dice")} at ${life} life or less.`,
    serene: ({ amount }) => `Regains ${amount} life after a roll with no hit.`,
    mending: ({ amount }) => `Healing cards give ${amount} more life.`,
    warded: ({ amount }) => `Loses ${amount} less life to attack cards.`,
    fury: ({ amount }) => `A roll that hits makes ${count(amount, "more hit")}.`,
    drain: ({ amount }) => `Regains ${amount} life after a roll that hits.`,
    pierce: ({ amount }) => `The target’s resistance counts ${amount} less.`,
    relentless: ({ amount }) => `A roll always makes at least ${count(amount, "hit")}.`,
    wary: () => "Shielded from the first attack of a fight.",
  },
  {
    sixes: ({ amount }) => fr`Chaque 6 touche ${amount + 1} fois.`,
    mastery: ({ deck, amount }) =>
      fr`Ses ${NOUNS.fr[deck].toLowerCase()}s d'attaque retirent ${amount}\u00a0PV de plus.`,
    reroll: () => "Relance une fois chaque 1.",
    opening: ({ amount }) => fr`${count(amount, "dé")} de plus au premier lancer.`,
    cornered: ({ life, amount }) => fr`${count(amount, "dé")} de plus à ${life}\u00a0PV ou moins.`,
    serene: ({ amount }) => fr`Regagne ${amount}\u00a0PV après un lancer qui ne touche pas.`,
    mending: ({ amount }) => fr`Ses cartes de soin rendent ${amount}\u00a0PV de plus.`,
    warded: ({ amount }) => fr`Perd ${amount}\u00a0PV de moins face aux cartes d'attaque.`,
    fury: ({ amount }) => fr`Un lancer qui touche retire ${amount}\u00a0PV de plus.`,
    drain: ({ amount }) => fr`Regagne ${amount}\u00a0PV après un lancer qui touche.`,
    pierce: ({ amount }) => fr`La résistance de sa cible baisse de ${amount}.`,
    relentless: ({ amount }) => fr`Un lancer touche toujours au moins ${amount} fois.`,
    wary: () => fr`Annule la première attaque d'un combat.`,
  },
);

const EFFECTS = translated<Phrases<Effect>>(
  {
    damage: ({ amount }) => `Attack: takes ${amount} life, in place of your dice.`,
    heal: ({ amount }) => `Defence: regain ${amount} life, then attack.`,
    shield: () => "Defence: cancels the next attack on you.",
    search: () => "Take the card of your choice from this card’s pile.",
    summon: () => "Before you roll: take an object from anywhere but the faraway places.",
    unlock: () => "Before you roll: go to any classroom.",
    forget: () => "Before you roll: a rival loses a card at random.",
  },
  {
    damage: ({ amount }) => fr`Attaque : retire ${amount}\u00a0PV, à la place de vos dés.`,
    heal: ({ amount }) => fr`Défense : regagnez ${amount}\u00a0PV, puis attaquez.`,
    shield: () => fr`Défense : annule la prochaine attaque contre vous.`,
    search: () => "Prenez la carte de votre choix dans la même pile.",
    summon: () => fr`Avant de lancer : prenez un objet, hors des lieux lointains.`,
    unlock: () => fr`Avant de lancer : allez dans une salle de cours.`,
    forget: () => fr`Avant de lancer : un rival perd une carte au hasard.`,
  },
);

export const movementText = (sheet: SheetId): string =>
  phrase(MOVEMENT.value, SHEETS[sheet].movement);
export const combatText = (sheet: SheetId): string => phrase(COMBAT.value, SHEETS[sheet].combat);
export const effectText = (effect: Effect): string => phrase(EFFECTS.value, effect);
