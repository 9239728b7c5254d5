import type { Partly } from "#client/ui/area.ts";
import { count } from "#client/ui/phrasing.ts";
import type english from "../en/review.ts";

export default {
  measure: "Punkte",
  feats: {
    honours: (points) => `${count(points, "Punkt", "Punkte")} mit Medaillen geholt`,
    duels: (duels) => `${count(duels, "Duell", "Duelle")} gewonnen`,
    flawless: (exams) => `${count(exams, "Prüfung", "Prüfungen")} ohne Fehler`,
    advanced: (spells) => `${count(spells, "schweren Zauber", "schwere Zauber")} bestanden`,
    exams: (points) => `${count(points, "Punkt", "Punkte")} in Prüfungen geholt`,
    years: (years) => `${count(years, "Lernjahr", "Lernjahre")} gesammelt`,
    turns: (turns) => `${count(turns, "Zug", "Züge")} lang drangeblieben`,
  },
} satisfies Partly<typeof english>;
