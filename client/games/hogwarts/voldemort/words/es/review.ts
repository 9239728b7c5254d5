import { count } from "#client/ui/phrasing.ts";
import type english from "../en/review.ts";

export default {
  measure: "El camino a la victoria, en porcentaje",
  feats: {
    horcruxes: (total) => `Destruyó ${count(total, "Horrocrux", "Horrocruxes")}`,
    fights: (total) => `Ganó ${count(total, "combate")}`,
    tokens: (total) => `Encontró ${count(total, "ficha")}`,
    damage: (total) => `Hizo ${total} de daño`,
    gifts: (total) => `Hizo ${count(total, "regalo")} a un amigo`,
    steps: (total) => `Recorrió ${count(total, "casilla")}`,
  },
} satisfies typeof english;
