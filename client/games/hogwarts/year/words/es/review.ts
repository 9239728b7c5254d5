import { count } from "#client/ui/phrasing.ts";
import type english from "../en/review.ts";

export default {
  measure: "Puntos de la Copa",
  feats: {
    missions: (total) => `Cumplió ${count(total, "misión", "misiones")}`,
    bouts: (total) => `Ganó ${count(total, "botín", "botines")} a sus rivales`,
    exams: (total) => `Aprobó ${count(total, "examen", "exámenes")}`,
    damage: (total) => `Hizo ${total} de daño`,
    magic: (total) => `Usó ${count(total, "hechizo o poción", "hechizos y pociones")}`,
    objects: (total) => `Encontró ${count(total, "objeto")}`,
    trips: (total) => `Hizo ${count(total, "viaje mágico", "viajes mágicos")}`,
    cards: (total) => `Robó ${count(total, "carta")}`,
    steps: (total) => `Recorrió ${count(total, "casilla")}`,
  },
} satisfies typeof english;
