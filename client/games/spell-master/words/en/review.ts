import { count } from "#client/ui/phrasing.ts";

export default {
  measure: "Points",
  feats: {
    honours: (points: number) => `Won ${count(points, "point")} in honours`,
    duels: (duels: number) => `Won ${count(duels, "duel")}`,
    flawless: (exams: number) => `Sat ${count(exams, "exam")} without a fault`,
    advanced: (spells: number) => `Passed ${count(spells, "advanced spell")}`,
    exams: (points: number) => `Earned ${count(points, "point")} in exams`,
    years: (years: number) => `Gathered ${count(years, "year")} of revision`,
    turns: (turns: number) => `Kept at it for ${count(turns, "turn")}`,
  },
};
