import type { Partly } from "#client/ui/area.ts";
import { count } from "#client/ui/phrasing.ts";
import type english from "../en/review.ts";

export default {
  measure: "Tore und die Felder des Suchers",
  feats: {
    snitch: () => "Den Goldenen Schnatz gefangen",
    goals: (goals) => `${count(goals, "Tor", "Tore")} geworfen`,
    saves: (shots) => `${count(shots, "Wurf", "Würfe")} gehalten`,
    knockOuts: (players) => `${players} Gegner vom Besen geholt`,
    steals: (times) => `${times}-mal den Quaffel abgejagt`,
    flown: (squares) => `${count(squares, "Feld", "Felder")} geflogen`,
  },
} satisfies Partly<typeof english>;
