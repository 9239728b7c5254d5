import { count } from "#client/ui/phrasing.ts";
import { fr } from "#client/ui/typography.ts";
import type english from "../en/lobby.ts";

export default {
  lobby: {
    title: "Hall",
    intro:
      "« Jouer tout de suite » vous installe avec la personne qui attend, ou ouvre une table pour la prochaine.",
    now: "Jouer tout de suite",
    busy: "On cherche une table…",
    waiting: (people) => count(people, "personne attend", "personnes attendent"),
    none: "Personne n'attend",
    down: "Le hall est injoignable. Les tables par lien fonctionnent toujours.",
    join: "Rejoindre",
    back: "Ma table",
    away: "pas là pour l'instant",
    empty: "Une table vide",
    free: (seats) => count(seats, "place libre", "places libres"),
    more: (tables) => count(tables, "autre table", "autres tables"),
    bot: "Jouer avec un robot en attendant",
    botText: "Votre place est gardée, et on vous appelle dès que quelqu'un arrive.",
    come: "Quelqu'un est arrivé !",
    comeText: (names, game) => fr`À votre table (${game}) : ${names}.`,
    started: "La partie a commencé, et le temps tourne.",
    kept: "Votre partie avec le robot est gardée dans « Mes tables ».",
    go: "Aller à la table",
    giveUp: "Laisser ma place",
    elsewhere: (names) => fr`On attend aussi à une autre table : ${names}.`,
    move: "Jouer ensemble",
    stay: "Pas maintenant",
  },
} satisfies typeof english;
