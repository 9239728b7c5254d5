import type { Partly } from "#client/ui/area.ts";
import { count } from "#client/ui/phrasing.ts";
import { COUNTDOWN_ROUNDS } from "#shared/games/hogwarts/voldemort/content/limits.ts";
import { isHero } from "#shared/games/hogwarts/voldemort/pawns.ts";
import { squareName } from "../../../core/map/square-words.ts";
import { cardCount, magicName, objectName, wizardName as who } from "../../../core/names.ts";
import { arrival, faces, rolls, thingName } from "../../narration/story.ts";
import type english from "../en/story.ts";

export default {
  chose: (name, role) => `${name} spielt ${role}.`,
  story: {
    rolled: ({ orders: [first, ...others] }) =>
      first && others.length === 0
        ? `${who(first.pawn)} würfelt ${faces(first.dice)}.`
        : `Die dunkle Seite würfelt: ${rolls(first ? [first, ...others] : [])}.`,
    walked: (walk) =>
      `${who(walk.pawn)} geht ${count(walk.way.length, "Feld", "Felder")}${arrival(walk)}.`,
    carried: ({ pawn, to, by }) =>
      ({
        floo: `${who(pawn)} nimmt Flohpulver: ${squareName(to)}.`,
        portkey: `${who(pawn)} nimmt einen Portschlüssel zum Friedhof.`,
        passage: `${who(pawn)} gelangt ins Ministerium.`,
        back: `${who(pawn)} kommt zurück: ${squareName(to)}.`,
        spell: `${who(pawn)} schlüpft hinein: ${squareName(to)}.`,
        defeat: `${who(pawn)} kehrt mit 1 Leben zum Start zurück.`,
        ritual: `${who(pawn)} bringt die vier Plättchen zum Friedhof.`,
        summons: "Die Zeit ist um: Harry wird vor Voldemort gebracht.",
      })[by],
    took: ({ pawn, token }) => `${who(pawn)} hebt ein Plättchen auf: ${objectName(token)}.`,
    drew: ({ pawn, deck, card }) =>
      `${who(pawn)} zieht ${card ? magicName(card) : cardCount([deck])}.`,
    gave: ({ pawn, to, gift }) =>
      `${who(pawn)} gibt ${who(to)} etwas: ${gift ? thingName(gift) : "eine Karte"}.`,
    healed: ({ pawn, amount }) => `${who(pawn)} erhält ${amount} Leben.`,
    cast: ({ pawn, card }) => `${who(pawn)} spielt ${magicName(card)}.`,
    forgot: ({ pawn, card }) => `${who(pawn)} verliert eine Karte: ${magicName(card)}.`,
    struck: ({ pawn, horcrux, dice: [own, other], destroyed }) =>
      destroyed
        ? `${who(pawn)} zerstört einen Horkrux, ${own} gegen ${other}: ${objectName(horcrux)}!`
        : `Der Horkrux widersteht ${who(pawn)}, ${own} gegen ${other}: ${objectName(horcrux)}.`,
    countdown: ({ to }) =>
      to === "return"
        ? `Voldemort kehrt spätestens in ${COUNTDOWN_ROUNDS} Runden zurück.`
        : `Harry und Voldemort begegnen sich spätestens in ${COUNTDOWN_ROUNDS} Runden.`,
    returned: () => "Lord Voldemort ist zurück!",
    posted: () => "Sechs Todesser besetzen die Türme.",
    hid: ({ hallow, square }) => `Der ${objectName(hallow)} wird abgelegt: ${squareName(square)}.`,
    fightStarted: ({ pawns }) => `${who(pawns[0])} greift ${who(pawns[1])} an.`,
    attacked: ({ pawn, target, card, dice, dodges, healed }) =>
      (card
        ? `${who(pawn)} greift an: ${magicName(card)}.`
        : `${who(pawn)} würfelt ${faces(dice)}.`) +
      (dodges.length > 0 ? ` ${who(target)} weicht mit ${faces(dodges)} aus.` : "") +
      (healed > 0 ? ` ${who(pawn)} erhält ${healed} Leben.` : ""),
    dodged: ({ pawn, dodges }) => `${who(pawn)} weicht mit ${faces(dodges)} aus.`,
    hurt: ({ pawn, lost, life, shielded }) =>
      shielded
        ? `${who(pawn)} ist geschützt.`
        : `${who(pawn)} verliert ${lost} Leben und hat noch ${life}.`,
    fell: ({ pawn, to }) =>
      `${who(to)} besiegt ${who(pawn)}.${isHero(pawn) ? "" : " Ein Todesser weniger!"}`,
    met: () => "Harry und Voldemort stehen sich gegenüber!",
    dueled: ({ die, against }) =>
      against === null
        ? `Voldemort würfelt ${die}.`
        : `Harry würfelt ${die} gegen ${against}.${die === against ? " Gleichstand: Beide würfeln neu." : ""}`,
  },
} satisfies Partly<typeof english>;
