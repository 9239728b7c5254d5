import { fr } from "#client/ui/typography.ts";
import type english from "../en/badges.ts";

export default {
  own: {
    firstGame: { name: "Une place à table", how: "Finir une partie." },
    firstWin: { name: "Première coupe", how: "Gagner une partie." },
    goodSport: { name: "Beau joueur", how: "Rejouer à un jeu après y avoir perdu." },
    threeGames: { name: "En exploration", how: "Finir trois jeux différents." },
    fiveGames: { name: "Le grand tour", how: "Finir cinq jeux différents." },
    tenGames: { name: "Comme chez soi", how: "Finir dix parties, à son rythme." },
    fiftyGames: { name: "Pilier de la tablée", how: "Finir cinquante parties, à son rythme." },
    bots: { name: "Bip bop", how: "Finir une partie avec un robot." },
    strongBot: { name: "Grain de sable", how: "Battre un robot fort." },
    passed: { name: "De main en main", how: "Finir une partie à plusieurs sur un seul appareil." },
    online: { name: "De près ou de loin", how: "Finir une partie en ligne avec quelqu'un." },
    room: { name: "Soirée jeux", how: "Finir une partie dans un salon." },
    slow: { name: "Rien ne presse", how: "Finir une partie avec une heure ou plus par décision." },
    team: { name: "Tous ensemble", how: "Gagner en équipe." },
    fullTable: {
      name: "Grande tablée",
      how: "Finir une partie avec trois personnes qu'on connaît.",
    },
    companion: { name: "Inséparables", how: "Finir cinq parties avec la même personne." },
    gentle: { name: "Tout en douceur", how: "Finir une partie avec les règles douces." },
    printed: { name: "À la lettre", how: "Finir une partie avec les règles d'origine." },
    ownRules: { name: "Règles maison", how: "Finir une partie avec ses propres options." },
    lesson: { name: "Leçon apprise", how: "Aller au bout d'un tutoriel." },
    threeLessons: { name: "Rat de bibliothèque", how: "Aller au bout de trois tutoriels." },
    replay: { name: "Au ralenti", how: "Revoir une partie." },
    portrait: { name: "C'est moi !", how: "Choisir un nom et une image." },
  },
  tried: (game) => ({ name: game, how: "En finir une partie." }),
  won: (game) => ({ name: fr`Couronne : ${game}`, how: "En gagner une partie." }),
  earned: (count) => (count === 1 ? "Un nouveau badge" : "De nouveaux badges"),
  seeAll: "Ma page",
} satisfies typeof english;
