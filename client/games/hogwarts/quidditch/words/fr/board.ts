import { count } from "#client/ui/phrasing.ts";
import { fr } from "#client/ui/typography.ts";
import { LAP } from "#shared/games/hogwarts/quidditch/match.ts";
import type english from "../en/board.ts";

export default {
  cards: {
    ahead: (far) =>
      fr`Votre attrapeur avance ${far === "die" ? fr`d'un dé` : `de ${count(far, "case")}`}.`,
    back: (far) =>
      fr`L'autre attrapeur recule ${far === "die" ? fr`d'un dé` : `de ${count(far, "case")}`}.`,
  },

  game: {
    choose: "Choisissez votre maison.",
    choosing: (name) => `${name} choisit sa maison.`,
    chose: (name, house) => `${name} joue pour ${house}.`,
    pick: (house) => `Jouez pour ${house}.`,
    alike: "Les quatre maisons se valent : seules les couleurs changent.",
    lining: "Les équipes ne sont pas encore sur le terrain.",
    taken: "Cette maison est déjà prise.",
    cards: (cards) => count(cards, "carte"),
    snitch: (name) => fr`${name} a attrapé le Vif d'or.`,
    resigned: "L'autre équipe a quitté le terrain.",
    line: (goals, flown) => `${count(goals, "but")}, ${count(flown, "case")} sur ${LAP}`,
  },

  bench: {
    hand: "Vos cartes",
    ready: "En place !",
    usual: "Placement habituel",
    place: "Pour changer le placement, touchez un joueur, puis une case allumée.",
    shoot: "Tirer",
    pass: (cost) => fr`Passer ici (${cost})`,
    rest: "Finir le tour",
    forgo: "Vous perdrez les actions qui restent.",
    dash: "Lancer les dés",
    boost: "Jouer cette carte",
    later: "Les cartes se jouent dans la course, après votre lancer.",
    keeper: "Gardien : arrête les tirs, puis relance.",
    beater: "Batteur : va frapper un Cognard noir.",
    chaser: "Poursuiveur : prend le Souafle rouge, et tire.",
    carrier: "D'une case étoilée, vous pouvez tirer ce tour-ci.",
    odds: (odds) => fr`Un tir a ${odds} de chances d'entrer.`,
    bludger: "Chaque flèche donne ses chances d'éliminer.",
  },

  pitch: "Terrain de Quidditch",

  placing: (square) => fr`Commencer en ${square}`,

  scoreboard: { goals: "buts", actions: (left) => count(left, "action") },

  targets: {
    fly: (square, cost) => fr`Voler en ${square} : ${count(cost, "action")}`,
    attack: (square, cost) => fr`Voler en ${square}, d'où tirer : ${count(cost, "action")}`,
    steal: (cost) => fr`Prendre le Souafle : ${count(cost, "action")}`,
    beat: (square, odds) => fr`Envoyer le Cognard vers ${square} : ${odds} d'éliminer un joueur`,
  },
} satisfies typeof english;
