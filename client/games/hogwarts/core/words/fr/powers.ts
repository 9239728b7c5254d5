import { count } from "#client/ui/phrasing.ts";
import { fr } from "#client/ui/typography.ts";
import { NOUNS } from "../../nouns.ts";
import type english from "../en/powers.ts";

export default {
  movement: {
    stretch: ({ steps }) => fr`Peut avancer jusqu'à ${count(steps, "case")} de plus.`,
    shorten: ({ steps }) => fr`Peut s'arrêter jusqu'à ${count(steps, "case")} plus tôt.`,
    bonus: ({ steps }) => fr`Avance toujours de ${count(steps, "case")} de plus.`,
    minimum: ({ steps }) => fr`Un lancer de moins de ${steps} vaut ${steps}.`,
    doubles: ({ steps }) => fr`Sur un double, peut avancer jusqu'à ${steps} cases de plus.`,
    ones: ({ steps }) => fr`Un dé qui fait 1 vaut ${steps}.`,
    stop: ({ on }) => fr`Peut s'arrêter en chemin sur toute case ${NOUNS.value[on]}.`,
  },

  combat: {
    sixes: ({ amount }) => fr`Chaque 6 touche ${amount + 1} fois.`,
    mastery: ({ deck, amount }) =>
      fr`Ses ${NOUNS.value[deck].toLowerCase()}s d'attaque retirent ${amount} PV de plus.`,
    reroll: () => "Relance une fois chaque 1.",
    opening: ({ amount }) => fr`${count(amount, "dé")} de plus au premier lancer.`,
    cornered: ({ life, amount }) => fr`${count(amount, "dé")} de plus à ${life} PV ou moins.`,
    serene: ({ amount }) => fr`Regagne ${amount} PV après un lancer qui ne touche pas.`,
    mending: ({ amount }) => fr`Ses cartes de soin rendent ${amount} PV de plus.`,
    warded: ({ amount }) => fr`Perd ${amount} PV de moins face aux cartes d'attaque.`,
    fury: ({ amount }) => fr`Un lancer qui touche retire ${amount} PV de plus.`,
    drain: ({ amount }) => fr`Regagne ${amount} PV après un lancer qui touche.`,
    pierce: ({ amount }) => fr`La résistance de sa cible baisse de ${amount}.`,
    relentless: ({ amount }) => fr`Un lancer touche toujours au moins ${amount} fois.`,
    wary: () => fr`Annule la première attaque d'un combat.`,
  },

  effects: {
    damage: ({ amount }) => fr`Attaque : retire ${amount} PV, à la place de vos dés.`,
    heal: ({ amount }) => fr`Défense : regagnez ${amount} PV, puis attaquez.`,
    shield: () => fr`Défense : annule la prochaine attaque contre vous.`,
    search: () => "Prenez la carte de votre choix dans la même pile.",
    summon: () => fr`Avant de lancer : prenez un objet, hors des lieux lointains.`,
    unlock: () => fr`Avant de lancer : allez dans une salle de cours.`,
    forget: () => fr`Avant de lancer : un rival perd une carte au hasard.`,
  },
} satisfies typeof english;
