import { count } from "#client/ui/phrasing.ts";
import { fr } from "#client/ui/typography.ts";
import type english from "../en/review.ts";

export default {
  measure: "Buts, plus les cases de l'attrapeur",
  feats: {
    snitch: () => fr`A attrapé le Vif d'or`,
    goals: (goals) => `A marqué ${count(goals, "but")}`,
    saves: (shots) => `A arrêté ${count(shots, "tir")}`,
    knockOuts: (players) => `A fait tomber ${count(players, "joueur")}`,
    steals: (times) => `A volé le Souafle ${count(times, "fois", "fois")}`,
    flown: (squares) => `A volé sur ${count(squares, "case")}`,
  },
} satisfies typeof english;
