import { count } from "#client/ui/phrasing.ts";
import { fr } from "#client/ui/typography.ts";
import type english from "../en/story.ts";

export default {
  ending: {
    endings: {
      victories: "Trois combattants ont atteint les bases adverses.",
      exhausted: "Plus personne ne pouvait agir : on a compté les cartes Victoire.",
      stalled: "Rien ne s'est passé pendant 20 tours : on a compté les cartes Victoire.",
      turn_limit: "Après 300 tours, on a compté les cartes Victoire.",
    },
    resigned: (name) => fr`${name} a abandonné.`,
    victories: (cards) => count(cards, "carte Victoire", "cartes Victoire"),
    turns: "Tours joués",
  },

  story: {
    ready: (name) => fr`${name} a choisi son deck.`,
    tossed: (name) => fr`${name} gagne le pile ou face.`,
    turn: (name, actions) => fr`À ${name}, avec ${count(actions, "action")}.`,
    aCard: "une carte",
    drew: (name, card) => fr`${name} pioche ${card}.`,
    drewBonus: (name, card) => fr`${name} pioche ${card} pour l'élimination.`,
    passed: (name) => fr`${name} ne réagit pas.`,
    gains: (name, amount) => fr`${name} gagne ${count(amount, "action")}.`,
    loses: (name, amount) => fr`${name} perd ${count(amount, "action")}.`,
    parried: (name, amount) => fr`${name} pare ${count(amount, "dégât")}.`,
    placed: (name, card) => fr`${name} pose ${card}.`,
    played: (name, card, text) => fr`${name} joue ${card} : ${text}`,
    discarded: (name, card) => fr`${name} défausse ${card}.`,
    recovered: (name, card) => fr`${name} reprend ${card}.`,
    moved: (fighter, where) => fr`${fighter} avance sur la ${where}.`,
    pushed: (fighter, where) => fr`${fighter} recule sur la ${where}.`,
    attacked: (fighter, foe) => fr`${fighter} attaque ${foe}.`,
    triggered: (fighter, text) => fr`Effet de ${fighter} : ${text}`,
    damaged: (fighter, amount) => fr`${fighter} subit ${count(amount, "dégât")}.`,
    healed: (fighter, amount) => fr`${fighter} guérit de ${count(amount, "dégât")}.`,
    changed: (fighter, amount, stat) =>
      fr`${fighter} ${amount < 0 ? "perd" : "gagne"} ${Math.abs(amount)} ${stat}.`,
    stats: { attack: "ATT", hp: "PV", roused: "ATT pour ce tour" },
    foiled: (fighter) => fr`L'attaque de ${fighter} échoue.`,
    stunned: (fighter) => fr`${fighter} subit un étourdissement.`,
    recalled: (fighter) => fr`${fighter} retourne en main.`,
    eliminated: (fighter) => fr`${fighter} tombe et part à la défausse.`,
    scored: (fighter) => fr`${fighter} devient une carte Victoire !`,
  },
} satisfies typeof english;
