import { count } from "#client/ui/phrasing.ts";
import { fr } from "#client/ui/typography.ts";
import type english from "../en/story.ts";

export default {
  story: {
    player: (role, name) => fr`Un ${role} de l'équipe ${name}`,
    opened: "Les équipes entrent sur le terrain.",
    linedUp: (name) => `${name} a placé son équipe.`,
    started: (name) => `${name} gagne le tirage au sort.`,
    turn: (name, actions) => `${name} obtient ${actions} actions.`,
    caught: (name) => `${name} ramasse le Souafle.`,
    stole: (name) => fr`${name} vole le Souafle !`,
    passed: (name) => `${name} fait une passe.`,
    goal: (name) => fr`${name} marque !`,
    saved: (name) => fr`${name} tire : arrêt du gardien !`,
    putBack: "Le Souafle revient sur la ligne de tir.",
    beat: (name, squares) => `${name} envoie un Cognard à ${count(squares, "case")}.`,
    dodged: (player) => `${player} esquive.`,
    out: (player) => fr`${player} est éliminé !`,
    drew: (name, card) =>
      card ? fr`${name} pioche « ${card} ».` : `${name} pioche une carte Quidditch.`,
    race: (name) => fr`${name} gagne la première phase. Place au Vif d'or !`,
    dashed: (name, squares) => `${name} avance son attrapeur de ${squares} cases.`,
    card: (name, card) => fr`${name} joue « ${card} ».`,
    won: (name) => fr`${name} attrape le Vif d'or !`,
  },
} satisfies typeof english;
