import { count } from "#client/ui/phrasing.ts";
import type { Effect } from "#shared/games/hogwarts/core/content/magic.ts";
import type { CombatAbility, MovementAbility } from "#shared/games/hogwarts/core/content/sheet.ts";
import type { Phrases } from "../../names.ts";
import { NOUNS } from "../../nouns.ts";

const movement: Phrases<MovementAbility> = {
  stretch: ({ steps }) => `May go up to ${count(steps, "square")} further.`,
  shorten: ({ steps }) => `May stop up to ${count(steps, "square")} short.`,
  bonus: ({ steps }) => `Always goes ${count(steps, "square")} further.`,
  minimum: ({ steps }) => `A roll under ${steps} counts as ${steps}.`,
  doubles: ({ steps }) => `On a double, may go up to ${steps} squares further.`,
  ones: ({ steps }) => `A die that shows 1 counts as ${steps}.`,
  stop: ({ on }) => `May stop early on any ${NOUNS.value[on]} square.`,
};

const combat: Phrases<CombatAbility> = {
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
};

const effects: Phrases<Effect> = {
  damage: ({ amount }) => `Attack: takes ${amount} life, in place of your dice.`,
  heal: ({ amount }) => `Defence: regain ${amount} life, then attack.`,
  shield: () => "Defence: cancels the next attack on you.",
  search: () => "Take the card of your choice from this card’s pile.",
  summon: () => "Before you roll: take an object from anywhere but the faraway places.",
  unlock: () => "Before you roll: go to any classroom.",
  forget: () => "Before you roll: a rival loses a card at random.",
};

export default {
  movement,
  combat,
  effects,
};
