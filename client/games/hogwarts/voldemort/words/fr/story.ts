import { count } from "#client/ui/phrasing.ts";
import { fr } from "#client/ui/typography.ts";
import { COUNTDOWN_ROUNDS } from "#shared/games/hogwarts/voldemort/content/limits.ts";
import { isHero } from "#shared/games/hogwarts/voldemort/pawns.ts";
import { squareName } from "../../../core/map/square-words.ts";
import { cardCount, magicName, objectName, wizardName as who } from "../../../core/names.ts";
import { arrival, faces, rolls, thingName } from "../../narration/story.ts";
import type english from "../en/story.ts";

export default {
  chose: (name, role) => `${name} joue ${role}.`,

  story: {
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
        defeat: fr`${who(pawn)} retourne au départ avec 1 PV.`,
        ritual: `${who(pawn)} porte les quatre jetons au cimetière.`,
        summons: fr`Le temps est écoulé : Harry est conduit devant Voldemort.`,
      })[by],
    took: ({ pawn, token }) => fr`${who(pawn)} ramasse un jeton : ${objectName(token)}.`,
    drew: ({ pawn, deck, card }) =>
      `${who(pawn)} pioche ${card ? magicName(card) : cardCount([deck])}.`,
    gave: ({ pawn, to, gift }) =>
      fr`${who(pawn)} donne à ${who(to)} : ${gift ? thingName(gift) : "une carte"}.`,
    healed: ({ pawn, amount }) => fr`${who(pawn)} gagne ${amount} PV.`,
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
      (healed > 0 ? fr` ${who(pawn)} gagne ${healed} PV.` : ""),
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
} satisfies typeof english;
