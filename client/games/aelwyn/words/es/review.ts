import { count } from "#client/ui/phrasing.ts";
import type english from "../en/review.ts";

export default {
  measure: "Pilares y vida",
  lines: {
    sealed: "Pilares negros sellados",
    standing: "Pilares blancos en pie",
    life: "Vida media de un héroe",
  },
  feats: {
    seals: (pillars) => `Selló ${count(pillars, "pilar negro", "pilares negros")}`,
    attack: (points) => `Luchó contra los espíritus con ${count(points, "punto")} de ataque`,
    healing: (points) => `Aportó ${count(points, "punto")} de curación`,
    chests: (points) => `Puso ${count(points, "punto")} en los cofres`,
    walls: (points) => `Puso ${count(points, "punto")} en los muros`,
    throws: (throws) => `Se atrevió con ${count(throws, "lanzamiento")} a ciegas`,
    turns: (turns) => `Defendió la torre durante ${count(turns, "turno")}`,
  },
} satisfies typeof english;
