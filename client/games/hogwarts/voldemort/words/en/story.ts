import { count } from "#client/ui/phrasing.ts";
import { COUNTDOWN_ROUNDS } from "#shared/games/hogwarts/voldemort/content/limits.ts";
import type { Event } from "#shared/games/hogwarts/voldemort/events.ts";
import { isHero } from "#shared/games/hogwarts/voldemort/pawns.ts";
import { squareName } from "../../../core/map/square-words.ts";
import type { Phrases } from "../../../core/names.ts";
import { cardCount, magicName, objectName, wizardName as who } from "../../../core/names.ts";
import { arrival, faces, rolls, thingName } from "../../narration/story.ts";

const story: Phrases<Exclude<Event, { type: "chose" }>> = {
  rolled: ({ orders: [first, ...others] }) =>
    first && others.length === 0
      ? `${who(first.pawn)} rolls ${faces(first.dice)}.`
      : `The dark side rolls: ${rolls(first ? [first, ...others] : [])}.`,
  walked: (walk) => `${who(walk.pawn)} moves ${count(walk.way.length, "square")}${arrival(walk)}.`,
  carried: ({ pawn, to, by }) =>
    ({
      floo: `${who(pawn)} takes Floo powder: ${squareName(to)}.`,
      portkey: `${who(pawn)} takes a Portkey to the graveyard.`,
      passage: `${who(pawn)} goes through to the Ministry.`,
      back: `${who(pawn)} comes back: ${squareName(to)}.`,
      spell: `${who(pawn)} slips in: ${squareName(to)}.`,
      defeat: `${who(pawn)} goes back to the start with 1 life.`,
      ritual: `${who(pawn)} brings the four tokens to the graveyard.`,
      summons: "Time is up: Harry is brought before Voldemort.",
    })[by],
  took: ({ pawn, token }) => `${who(pawn)} picks up a token: ${objectName(token)}.`,
  drew: ({ pawn, deck, card }) =>
    `${who(pawn)} draws ${card ? magicName(card) : cardCount([deck])}.`,
  gave: ({ pawn, to, gift }) =>
    `${who(pawn)} hands to ${who(to)}: ${gift ? thingName(gift) : "a card"}.`,
  healed: ({ pawn, amount }) => `${who(pawn)} gains ${amount} life.`,
  cast: ({ pawn, card }) => `${who(pawn)} plays ${magicName(card)}.`,
  forgot: ({ pawn, card }) => `${who(pawn)} loses a card: ${magicName(card)}.`,
  struck: ({ pawn, horcrux, dice: [own, other], destroyed }) =>
    destroyed
      ? `${who(pawn)} destroys a Horcrux, ${own} against ${other}: ${objectName(horcrux)}!`
      : `The Horcrux withstands ${who(pawn)}, ${own} against ${other}: ${objectName(horcrux)}.`,
  countdown: ({ to }) =>
    to === "return"
      ? `Voldemort returns within ${COUNTDOWN_ROUNDS} rounds.`
      : `Harry and Voldemort meet within ${COUNTDOWN_ROUNDS} rounds.`,
  returned: () => "Lord Voldemort has returned!",
  posted: () => "Six Death Eaters take the towers.",
  hid: ({ hallow, square }) => `The ${objectName(hallow)} is placed: ${squareName(square)}.`,
  fightStarted: ({ pawns }) => `${who(pawns[0])} attacks ${who(pawns[1])}.`,
  attacked: ({ pawn, target, card, dice, dodges, healed }) =>
    (card
      ? `${who(pawn)} attacks with ${magicName(card)}.`
      : `${who(pawn)} rolls ${faces(dice)}.`) +
    (dodges.length > 0 ? ` ${who(target)} dodges with ${faces(dodges)}.` : "") +
    (healed > 0 ? ` ${who(pawn)} gains ${healed} life.` : ""),
  dodged: ({ pawn, dodges }) => `${who(pawn)} dodges with ${faces(dodges)}.`,
  hurt: ({ pawn, lost, life, shielded }) =>
    shielded ? `${who(pawn)} is shielded.` : `${who(pawn)} loses ${lost} life, and has ${life}.`,
  fell: ({ pawn, to }) =>
    `${who(to)} beats ${who(pawn)}${isHero(pawn) ? "" : ", who leaves the game"}.`,
  met: () => "Harry and Voldemort are face to face!",
  dueled: ({ die, against }) =>
    against === null
      ? `Voldemort rolls ${die}.`
      : `Harry rolls ${die} against ${against}.${die === against ? " A tie: both roll again." : ""}`,
};

export default {
  chose: (name: string, role: string) => `${name} plays ${role}.`,
  story,
};
