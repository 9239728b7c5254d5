import { count } from "#client/ui/phrasing.ts";
import type english from "../en/review.ts";

export default {
  measure: "Puntos",
  feats: {
    honours: (points) => `Ganó ${count(points, "punto")} en honores`,
    duels: (duels) => `Ganó ${count(duels, "duelo")}`,
    flawless: (exams) => `Hizo ${count(exams, "examen", "exámenes")} sin un error`,
    advanced: (spells) => `Aprobó ${count(spells, "hechizo avanzado", "hechizos avanzados")}`,
    exams: (points) => `Sacó ${count(points, "punto")} en los exámenes`,
    years: (years) => `Reunió ${count(years, "año")} de estudio`,
    turns: (turns) => `Se esforzó durante ${count(turns, "turno")}`,
  },
} satisfies typeof english;
