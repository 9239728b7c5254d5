import { count } from "#client/ui/phrasing.ts";
import type english from "../en/review.ts";

export default {
  review: {
    measure: "Cartes Victoire",
    scored: (total) => `A mené ${count(total, "combattant")} à une base adverse`,
    eliminated: (total) => `A éliminé ${count(total, "adversaire")}`,
    parried: (total) => `A paré ${count(total, "dégât")}`,
    played: (total) => `A joué ${count(total, "stratégie")}`,
    moved: (total) => `A avancé de ${count(total, "case")}`,
    turns: (total) => `A tenu ${count(total, "tour")}`,
  },
} satisfies typeof english;
