import { count, listOf } from "#client/ui/phrasing.ts";
import { fr } from "#client/ui/typography.ts";
import { endOf } from "#shared/games/hogwarts/voldemort/routes.ts";
import { squareName } from "../../../core/map/square-words.ts";
import { magicName, wizardName } from "../../../core/names.ts";
import { aside, targetName } from "../../narration/advice.ts";
import { thingName } from "../../narration/story.ts";
import type english from "../en/hints.ts";

export default {
  labels: {
    choose: ({ role }) => `Jouer ${wizardName(role)}`,
    roll: () => "Lancer",
    walk: (move) =>
      fr`Déplacer ${wizardName(move.pawn)} : ${squareName(endOf(move))}${aside([...move.take, move.foe ?? []].flat().map(targetName))}`,
    strike: () => fr`Frapper l'Horcruxe`,
    floo: () => "Cheminette",
    draw: ({ deck }) => (deck === "spell" ? "Un sortilège" : "Une potion"),
    give: ({ to, gift }) => `Donner à ${wizardName(to)}${aside([thingName(gift)])}`,
    cast: ({ card, target }) =>
      `Jouer ${magicName(card)}${aside(target ? [targetName(target)] : [])}`,
    attack: () => "Attaquer aux dés",
    pass: () => "Terminer",
    post: ({ towers }) => fr`Prendre ces tours : ${listOf(towers.map(squareName))}`,
    hide: ({ square }) => fr`La poser ici : ${squareName(square)}`,
  },

  advice: {
    fetch: (by, weapon) => fr`${by === "floo" ? "Cheminette" : "Portoloin"} : ${weapon}`,
    unanswered: "Ne jouer aucune carte",
  },

  aims: {
    ritual: "les jetons du rituel",
    pitch: "le terrain de Quidditch",
    wand: "la Baguette",
    harry: "Harry",
    prey: "les héros",
    weapon: "une arme",
    horcrux: "un Horcruxe",
    handover: "l'ami qu'il faut pour le médaillon",
    stone: "la Pierre",
    delivery: "Harry, qui attend la Pierre",
    voldemort: "Voldemort",
    stock: "des cartes et des PV pour les combats",
  },

  reasons: {
    needed: "La partie ne peut pas commencer si personne ne le joue.",
    friend: "Un héros de plus peut porter une arme, et protéger Harry des Mangemorts.",
    next: (who, aim) => `${who} fait route vers ${aim}.`,
    lastDie: "Le meilleur dé gagne la partie.",
    takes: (token, use) => fr`Vous ramassez un jeton : ${token}. ${use}`,
    fight: (foe, odds) => fr`Vous attaquez ${foe} : environ ${odds} de chances de gagner.`,
    nearer: (aim) => fr`C'est un pas vers ${aim}.`,
    away: (hunter, steps) =>
      `Croiser ${hunter} ferait perdre la partie, et cette case est à ${count(steps, "case")} de lui.`,
    leastBad: (aim) => fr`Ce lancer n'offre pas de meilleur chemin vers ${aim}.`,
    strike: (odds) => `Chaque Horcruxe doit tomber, et chaque essai a ${odds} de chances.`,
    floo: "Seule la poudre de cheminette mène au médaillon, et vous avez de quoi le frapper.",
    weapon: "Il faut le crochet ou l'épée pour détruire un Horcruxe.",
    draw: "La carte est offerte, et les potions frappent le plus fort en combat.",
    stone: "La Pierre ne compte qu'entre les mains de Harry.",
    arm: (who) => `${who} pourra alors détruire des Horcruxes.`,
    done: "Rien d'autre ici n'aiderait votre camp.",
    post: "Ce sont les tours libres les plus proches des héros qui comptent.",
    hide: (seeker, steps) =>
      fr`Aucune case n'est plus loin de ${seeker} : ${count(steps, "case")}.`,
    search: (card, life) => fr`${card} ôte ${life} PV en combat.`,
    summon: "Le jeton vient à vous, et vous épargne le trajet.",
    forget: (who) => `${who} aura une carte de moins pour les combats.`,
    finishes: (foe) => `Sauf parade, cela bat ${foe}.`,
    sure: (life) => fr`La carte ôte ${life} PV sans esquive : plus que ne promettent les dés.`,
    dice: (face) => `Chaque dé de ${face} ou plus touche, et aucune carte ne vaut la dépense.`,
    onlyDice: (face) => fr`Aucune carte d'attaque à jouer. Chaque dé de ${face} ou plus touche.`,
    shield: "Elle annule toute cette attaque.",
    ready: "La prochaine attaque pourrait vous battre, et cette carte l'annule.",
    heal: (life, total) => fr`Avec ${life} PV de plus, vous en avez ${total} face à l'attaque.`,
    noDefence: "Vous n'avez ni protection ni soin pour répondre.",
    safe: "Cette attaque ne peut pas vous battre : gardez vos cartes.",
    wasted: (odds) =>
      fr`Elle a ${odds} de chances de vous battre, et vos cartes n'y changeraient presque rien.`,
  },
} satisfies typeof english;
