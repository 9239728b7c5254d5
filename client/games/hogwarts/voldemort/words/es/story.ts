import { count } from "#client/ui/phrasing.ts";
import { COUNTDOWN_ROUNDS } from "#shared/games/hogwarts/voldemort/content/limits.ts";
import { isHero } from "#shared/games/hogwarts/voldemort/pawns.ts";
import { squareName } from "../../../core/map/square-words.ts";
import { cardCount, magicName, objectName, wizardName as who } from "../../../core/names.ts";
import { arrival, faces, rolls, thingName } from "../../narration/story.ts";
import type english from "../en/story.ts";

export default {
  chose: (name, role) => `${name} juega como ${role}.`,

  story: {
    rolled: ({ orders: [first, ...others] }) =>
      first && others.length === 0
        ? `${who(first.pawn)} saca ${faces(first.dice)}.`
        : `El bando oscuro tira: ${rolls(first ? [first, ...others] : [])}.`,
    walked: (walk) =>
      `${who(walk.pawn)} avanza ${count(walk.way.length, "casilla")}${arrival(walk)}.`,
    carried: ({ pawn, to, by }) =>
      ({
        floo: `${who(pawn)} usa polvos flu: ${squareName(to)}.`,
        portkey: `${who(pawn)} va al cementerio con un traslador.`,
        passage: `${who(pawn)} pasa al Ministerio.`,
        back: `${who(pawn)} vuelve: ${squareName(to)}.`,
        spell: `${who(pawn)} se cuela: ${squareName(to)}.`,
        defeat: `${who(pawn)} vuelve a la salida con 1 de vida.`,
        ritual: `${who(pawn)} lleva las cuatro fichas al cementerio.`,
        summons: "Se acabó el tiempo: llevan a Harry ante Voldemort.",
      })[by],
    took: ({ pawn, token }) => `${who(pawn)} recoge una ficha: ${objectName(token)}.`,
    drew: ({ pawn, deck, card }) =>
      `${who(pawn)} roba ${card ? magicName(card) : cardCount([deck])}.`,
    gave: ({ pawn, to, gift }) =>
      `${who(pawn)} le da a ${who(to)}: ${gift ? thingName(gift) : "una carta"}.`,
    healed: ({ pawn, amount }) => `${who(pawn)} gana ${amount} de vida.`,
    cast: ({ pawn, card }) => `${who(pawn)} juega ${magicName(card)}.`,
    forgot: ({ pawn, card }) => `${who(pawn)} pierde una carta: ${magicName(card)}.`,
    struck: ({ pawn, horcrux, dice: [own, other], destroyed }) =>
      destroyed
        ? `¡${who(pawn)} destruye un Horrocrux, ${own} contra ${other}: ${objectName(horcrux)}!`
        : `El Horrocrux resiste a ${who(pawn)}, ${own} contra ${other}: ${objectName(horcrux)}.`,
    countdown: ({ to }) =>
      to === "return"
        ? `Voldemort regresa en ${COUNTDOWN_ROUNDS} rondas como máximo.`
        : `Harry y Voldemort se encuentran en ${COUNTDOWN_ROUNDS} rondas como máximo.`,
    returned: () => "¡Lord Voldemort ha regresado!",
    posted: () => "Seis mortífagos ocupan las torres.",
    hid: ({ hallow, square }) => `La ${objectName(hallow)} queda aquí: ${squareName(square)}.`,
    fightStarted: ({ pawns }) => `${who(pawns[0])} ataca a ${who(pawns[1])}.`,
    attacked: ({ pawn, target, card, dice, dodges, healed }) =>
      (card ? `${who(pawn)} ataca con ${magicName(card)}.` : `${who(pawn)} saca ${faces(dice)}.`) +
      (dodges.length > 0 ? ` ${who(target)} esquiva con ${faces(dodges)}.` : "") +
      (healed > 0 ? ` ${who(pawn)} gana ${healed} de vida.` : ""),
    dodged: ({ pawn, dodges }) => `${who(pawn)} esquiva con ${faces(dodges)}.`,
    hurt: ({ pawn, lost, life, shielded }) =>
      shielded
        ? `${who(pawn)} anula el ataque.`
        : `${who(pawn)} pierde ${lost} de vida y se queda con ${life}.`,
    fell: ({ pawn, to }) =>
      `${who(to)} vence a ${who(pawn)}${isHero(pawn) ? "" : ", que sale de la partida"}.`,
    met: () => "¡Harry y Voldemort están cara a cara!",
    dueled: ({ die, against }) =>
      against === null
        ? `Voldemort saca ${die}.`
        : `Harry saca ${die} contra ${against}.${die === against ? " Empate: los dos vuelven a tirar." : ""}`,
  },
} satisfies typeof english;
