import { count } from "#client/ui/phrasing.ts";

export default {
  measure: "Pillars and life",
  lines: {
    sealed: "Black pillars sealed",
    standing: "White pillars standing",
    life: "Life of a hero, on average",
  },
  feats: {
    seals: (pillars: number) => `Sealed ${count(pillars, "black pillar")}`,
    attack: (points: number) => `Fought the spirits with ${count(points, "point")} of attack`,
    healing: (points: number) => `Brought ${count(points, "point")} of healing`,
    chests: (points: number) => `Put ${count(points, "point")} into the chests`,
    walls: (points: number) => `Put ${count(points, "point")} into walls`,
    throws: (throws: number) => `Dared ${count(throws, "blind throw")}`,
    turns: (turns: number) => `Held the tower for ${count(turns, "turn")}`,
  },
};
