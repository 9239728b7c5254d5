import { count } from "#client/ui/phrasing.ts";
import type english from "../en/review.ts";

export default {
  measure: "Points",
  feats: {
    honours: (points) => `A gagné ${count(points, "point")} de mention`,
    duels: (duels) => `A gagné ${count(duels, "duel")}`,
    flawless: (exams) => `A passé ${count(exams, "épreuve")} sans faute`,
    advanced: (spells) => `A réussi ${count(spells, "sort avancé", "sorts avancés")}`,
    exams: (points) => `A marqué ${count(points, "point")} aux épreuves`,
    years: (years) => `A réuni ${count(years, "année")} de révision`,
    turns: (turns) => `A tenu bon pendant ${count(turns, "tour")}`,
  },
} satisfies typeof english;
