import type { Partly } from "#client/ui/area.ts";
import { count } from "#client/ui/phrasing.ts";
import type english from "../en/review.ts";

const points = (number: number): string => count(number, "Punkt", "Punkte");

export default {
  measure: "Säulen und Leben",
  lines: {
    sealed: "Versiegelte schwarze Säulen",
    standing: "Stehende weiße Säulen",
    life: "Leben pro Held, im Schnitt",
  },
  feats: {
    seals: (pillars) => `${count(pillars, "schwarze Säule", "schwarze Säulen")} versiegelt`,
    attack: (total) => `${points(total)} Angriff gegen die Geister`,
    healing: (total) => `${points(total)} Heilung gebracht`,
    chests: (total) => `${points(total)} in Truhen gesteckt`,
    walls: (total) => `${points(total)} in Mauern gesteckt`,
    throws: (throws) => `${count(throws, "Blindwurf", "Blindwürfe")} gewagt`,
    turns: (turns) => `Den Turm ${count(turns, "Zug", "Züge")} lang gehalten`,
  },
} satisfies Partly<typeof english>;
