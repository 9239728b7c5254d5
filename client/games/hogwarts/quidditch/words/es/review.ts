import { count } from "#client/ui/phrasing.ts";
import type english from "../en/review.ts";

export default {
  measure: "Goles, más las casillas del buscador",
  feats: {
    snitch: () => "Atrapó la snitch dorada",
    goals: (goals) => `Marcó ${count(goals, "gol", "goles")}`,
    saves: (shots) => `Detuvo ${count(shots, "lanzamiento")}`,
    knockOuts: (players) => `Derribó a ${count(players, "jugador", "jugadores")} de la escoba`,
    steals: (times) => `Quitó la quaffle ${count(times, "vez", "veces")}`,
    flown: (squares) => `Voló ${count(squares, "casilla")}`,
  },
} satisfies typeof english;
