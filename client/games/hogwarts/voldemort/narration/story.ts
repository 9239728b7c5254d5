import type { Scene } from "#client/tabletop/game-client.ts";
import { translated } from "#client/ui/language.ts";
import { count, listOf } from "#client/ui/phrasing.ts";
import { fr } from "#client/ui/typography.ts";
import type { MagicId } from "#shared/games/hogwarts/core/content/magic.ts";
import { square } from "#shared/games/hogwarts/core/map.ts";
import { COUNTDOWN_ROUNDS } from "#shared/games/hogwarts/voldemort/content/limits.ts";
import type { Token } from "#shared/games/hogwarts/voldemort/content/tokens.ts";
import type { Event } from "#shared/games/hogwarts/voldemort/events.ts";
import { isCard } from "#shared/games/hogwarts/voldemort/hands.ts";
import { isHero } from "#shared/games/hogwarts/voldemort/pawns.ts";
import type { Order, Return } from "#shared/games/hogwarts/voldemort/shapes.ts";
import { squareName } from "../../core/map/square-words.ts";
import {
  cardCount,
  magicName,
  objectName,
  type Phrases,
  phrase,
  wizardName as who,
} from "../../core/names.ts";

export const thingName = (thing: Token | MagicId): string =>
  isCard(thing) ? magicName(thing) : objectName(thing);

const faces = (dice: number[]): string => listOf(dice.map(String));
const rolls = (orders: Order[]): string =>
  orders.map(({ pawn, dice }) => `${who(pawn)} ${dice.join("+")}`).join(", ");

/** Only a named place is worth telling. */
function arrival(walk: Extract<Event, { type: "walked" }>): string {
  const end = walk.path?.at(-1);
  return end && square(end).place ? ` (${squareName(end)})` : "";
}

const chose = translated(
  (name: string, role: string) => `${name} plays ${role}.`,
  (name, role) => `${name} joue ${role}.`,
);

const STORY = translated<Phrases<Exclude<Event, { type: "chose" }>>>(
  {
    rolled: ({ orders: [first, ...others] }) =>
      first && others.length === 0
        ? `${who(first.pawn)} rolls ${faces(first.dice)}.`
        : `The dark side rolls: ${rolls(first ? [first, ...others] : [])}.`,
    walked: (walk) =>
      `${who(walk.pawn)} moves ${count(walk.way.length, "square")}${arrival(walk)}.`,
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
  },
  {
    rolled: ({ orders: [first, ...others] }) =>
      first && others.length === 0
        ? `${who(first.pawn)} fait ${faces(first.dice)}.`
        : fr`Le camp des Ténèbres lance : ${rolls(first ? [first, ...others] : [])}.`,
    walked: (walk) =>
      `${who(walk.pawn)} avance de ${count(walk.way.length, "case")}${arrival(walk)}.`,
    carried: ({ pawn, to, by }) =>
      ({
        floo: fr`${who(pawn)} prend la poudre de cheminette : ${squareName(to)}.`,
        portkey: `${who(pawn)} gagne le cimetière par un Portoloin.`,
        passage: `${who(pawn)} passe au Ministère.`,
        back: fr`${who(pawn)} revient : ${squareName(to)}.`,
        spell: fr`${who(pawn)} se faufile : ${squareName(to)}.`,
        defeat: `${who(pawn)} retourne au départ avec 1 PV.`,
        ritual: `${who(pawn)} porte les quatre jetons au cimetière.`,
        summons: fr`Le temps est écoulé : Harry est conduit devant Voldemort.`,
      })[by],
    took: ({ pawn, token }) => fr`${who(pawn)} ramasse un jeton : ${objectName(token)}.`,
    drew: ({ pawn, deck, card }) =>
      `${who(pawn)} pioche ${card ? magicName(card) : cardCount([deck])}.`,
    gave: ({ pawn, to, gift }) =>
      fr`${who(pawn)} donne à ${who(to)} : ${gift ? thingName(gift) : "une carte"}.`,
    healed: ({ pawn, amount }) => `${who(pawn)} gagne ${amount} PV.`,
    cast: ({ pawn, card }) => `${who(pawn)} joue ${magicName(card)}.`,
    forgot: ({ pawn, card }) => fr`${who(pawn)} perd une carte : ${magicName(card)}.`,
    struck: ({ pawn, horcrux, dice: [own, other], destroyed }) =>
      destroyed
        ? fr`${who(pawn)} détruit un Horcruxe, ${own} contre ${other} : ${objectName(horcrux)} !`
        : fr`L'Horcruxe résiste à ${who(pawn)}, ${own} contre ${other} : ${objectName(horcrux)}.`,
    countdown: ({ to }) =>
      to === "return"
        ? fr`Voldemort revient d'ici ${count(COUNTDOWN_ROUNDS, "manche")}.`
        : fr`Harry et Voldemort se rencontrent d'ici ${count(COUNTDOWN_ROUNDS, "manche")}.`,
    returned: () => fr`Lord Voldemort est de retour !`,
    posted: () => "Six Mangemorts prennent les tours.",
    hid: ({ hallow, square }) => fr`La ${objectName(hallow)} est posée : ${squareName(square)}.`,
    fightStarted: ({ pawns }) => `${who(pawns[0])} attaque ${who(pawns[1])}.`,
    attacked: ({ pawn, target, card, dice, dodges, healed }) =>
      (card
        ? `${who(pawn)} attaque avec ${magicName(card)}.`
        : `${who(pawn)} fait ${faces(dice)}.`) +
      (dodges.length > 0 ? ` ${who(target)} esquive avec ${faces(dodges)}.` : "") +
      (healed > 0 ? ` ${who(pawn)} gagne ${healed} PV.` : ""),
    dodged: ({ pawn, dodges }) => `${who(pawn)} esquive avec ${faces(dodges)}.`,
    hurt: ({ pawn, lost, life, shielded }) =>
      shielded
        ? fr`${who(pawn)} annule l'attaque.`
        : fr`${who(pawn)} perd ${lost} PV : il lui en reste ${life}.`,
    fell: ({ pawn, to }) =>
      `${who(to)} bat ${who(pawn)}${isHero(pawn) ? "" : ", qui quitte le jeu"}.`,
    met: () => fr`Harry et Voldemort sont face à face !`,
    dueled: ({ die, against }) =>
      against === null
        ? `Voldemort fait ${die}.`
        : `Harry fait ${die} contre ${against}.${die === against ? fr` Égalité : on relance.` : ""}`,
  },
);

export function tell(event: Event, { names }: Scene<Return>): string | null {
  if (event.type === "dodged" && event.dodges.length === 0) return null;
  return event.type === "chose"
    ? chose.value(names[event.seat] ?? "", who(event.role))
    : phrase(STORY.value, event);
}
