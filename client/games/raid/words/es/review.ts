import { count } from "#client/ui/phrasing.ts";
import type english from "../en/review.ts";

export default {
  review: {
    measure: "PS restantes",
    team: "El equipo",
    lastBlow: "Dio el último golpe",
    dealt: (total) => `Hizo ${total} de daño`,
    healed: (total) => `Curó ${total} PS`,
    cheered: (total) => `Dio ${count(total, "Ánimo")}`,
    endured: (total) => `Aguantó ${total} de daño`,
    switched: (total) => `Hizo ${count(total, "cambio")}`,
    bossCards: (total) => `Jugó ${count(total, "carta")} del Jefe`,
    attacked: (total) => `Lanzó ${count(total, "ataque")}`,
  },
} satisfies typeof english;
