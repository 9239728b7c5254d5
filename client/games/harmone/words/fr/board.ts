import { count } from "#client/ui/phrasing.ts";
import { fr } from "#client/ui/typography.ts";
import type english from "../en/board.ts";

export default {
  board: {
    field: "Le terrain",
    hand: "Votre main",
    marks: {
      place: (where) => fr`Poser sur la ${where}`,
      move: (where, cost) => fr`Aller sur la ${where} (${count(cost, "action")})`,
      score: (where, cost) => fr`Marquer sur la ${where} (${count(cost, "action")})`,
      attack: (foe, damage, cost) =>
        fr`Attaquer ${foe} : ${count(damage, "dégât")} (${count(cost, "action")})`,
      lethal: "assez pour l'éliminer",
      target: (name, where) => fr`Viser ${name}, ${where}`,
    },
    hints: {
      act: "Touchez une carte ou un combattant qui brille, puis sa destination.",
      draw: "Touchez votre deck pour piocher.",
      end: "Finissez votre tour.",
      watch: "Touchez une carte pour la lire.",
      base: "Touchez une base libre.",
      target: "Touchez sa cible.",
      square: "Touchez une case qui brille.",
      fight: "Touchez son adversaire pour attaquer.",
      react: "Jouez une carte qui brille, ou passez.",
      noReaction: "Vous n'avez aucune réaction à jouer.",
    },
    attack: (attacker, foe, damage) => fr`${attacker} attaque ${foe} : ${count(damage, "dégât")}.`,
    aid: {
      draw: "Piocher une carte",
      play: "Poser un combattant ou jouer une stratégie",
      move: "Avancer d'une case",
      attack: "Attaquer ; gratuit en engageant",
      cost: "son coût",
      one: "1 action",
    },
    yourTurn: "À vous",
    shown: { played: "Jouée", discarded: "Défaussée", recovered: "Reprise" },
    parried: (damage) => fr`Parade de ${damage}`,
    play: "Jouer",
    end: "Fin du tour",
    pass: "Passer",
    first: "Je commence",
    second: "En second, +1 carte",
    draw: (left) => fr`Piocher une carte (il en reste ${left})`,
    drawShort: "Piocher",
    deck: (left) => fr`Deck : ${count(left, "carte")}`,
    held: (cards) => fr`Main : ${count(cards, "carte")}`,
    discards: (name, cards) => fr`Défausse de ${name} : ${count(cards, "carte")}`,
    victories: (name, cards) => fr`Cartes Victoire de ${name} : ${cards} sur 3`,
    actions: (left) => fr`Encore ${count(left, "action")}`,
    nextActions: (left) => fr`${count(left, "action")} au prochain tour`,
    nothing: "Aucune carte ici pour l'instant.",
    quiet: (left) => fr`Si rien ne se passe, la partie s'arrête dans ${count(left, "tour")}.`,
    waiting: "Chacun choisit son deck, en secret.",
    passing: {
      title: "Passe auto",
      states: { never: "non", empty: "parfois", always: "oui" },
      question: "Quand un de mes combattants est attaqué",
      never: "Toujours demander",
      empty: "Passer si je n'ai pas de réaction",
      always: "Toujours passer",
      hints: {
        never: "Votre adversaire ne peut pas savoir si vous avez une réaction.",
        empty:
          "Plus rapide, mais si vous prenez le temps de réfléchir, votre adversaire peut deviner pourquoi.",
        always: "Le plus rapide, mais vous ne jouerez jamais de réaction.",
      },
    },
  },
} satisfies typeof english;
