import { count } from "#client/ui/phrasing.ts";
import type english from "../en/review.ts";

export default {
  review: {
    measure: "Cartas de Victoria",
    scored: (total) => `Llevó ${count(total, "luchador", "luchadores")} a una base enemiga`,
    eliminated: (total) => `Eliminó a ${count(total, "enemigo")}`,
    parried: (total) => `Bloqueó ${total} de daño`,
    played: (total) => `Jugó ${count(total, "estrategia")}`,
    moved: (total) => `Avanzó ${count(total, "casilla")}`,
    turns: (total) => `Resistió ${count(total, "turno")}`,
  },
} satisfies typeof english;
