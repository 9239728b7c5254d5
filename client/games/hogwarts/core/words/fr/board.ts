import { count } from "#client/ui/phrasing.ts";
import { fr } from "#client/ui/typography.ts";
import type english from "../en/board.ts";

export default {
  chooser: { back: "Retour" },
  fightScene: {
    hits: "Touches",
    shielded: "Protégé",
    threat: ({ damage, dodged }) =>
      dodged ? fr`${count(damage, "touche")} à parer` : fr`${damage} PV en jeu`,
  },
  inkMap: {
    map: "Carte de Poudlard",
    closer: "Zoomer",
    further: "Dézoomer",
    whole: "Toute la carte",
  },
  squareWords: {
    rosette: "Rosace",
    bridge: "Pont",
    square: (noun) => `Case ${noun}`,
    near: (name, place) => fr`${name} (près de : ${place})`,
    draw: (cards) => `Piochez ${cards}.`,
    gain: (life) => fr`Gagnez ${life} PV.`,
    passage: (to, cost) => fr`Passage secret : ${to} (${cost ? "un pas" : "gratuit"}).`,
  },
  table: {
    toWin: (chance) => fr`${chance} de chances`,
    previous: "Case précédente",
    next: "Case suivante",
  },
} satisfies typeof english;
