import { count } from "#client/ui/phrasing.ts";
import { LAP } from "#shared/games/hogwarts/quidditch/match.ts";
import type english from "../en/status.ts";

const actions = (number: number): string => count(number, "acción", "acciones");

export default {
  position: {
    balls: (quaffle, bludgers) => `Quaffle: ${quaffle}. Bludgers: ${bludgers}.`,
    team: (name, goals, players) => `${name}, ${count(goals, "gol", "goles")}: ${players}.`,
    seeker: (name, flown) => `${name}: ${flown} de ${LAP} casillas.`,
  },

  refusals: {
    match_over: "El partido ha terminado.",
    not_now: "Ahora no se puede hacer eso.",
    bad_line_up:
      "El guardián empieza en un aro, los golpeadores en la línea de delante y los cazadores en las dos filas siguientes, uno por casilla.",
    not_your_piece: "Ese jugador no puede hacer eso por ti.",
    out_of_reach: "Esa casilla está fuera de alcance.",
    no_quaffle: "No tienes la quaffle.",
    not_on_shooting_line: "Primero lleva la quaffle a la línea de tiro contraria.",
    nothing_to_steal: "Solo un cazador quita la quaffle, y solo a otro cazador.",
    no_such_card: "No tienes esa carta.",
  },

  status: {
    theirs: (name) => `Juega ${name}.`,
    placing: (name) => `${name} coloca su equipo.`,
    lineUp: "Coloca tu equipo y toca «¡A jugar!».",
    fetch: (left) => `${actions(left)}: toca un jugador.`,
    carry: (left) => `${actions(left)}: vuela hacia los aros.`,
    shoot: (left) => `${actions(left)}: puedes lanzar.`,
    restart: (left) => `${actions(left)}: pasa a un cazador.`,
    spent: "No quedan acciones: termina tu turno.",
    bludger: "Apunta la bludger: toca una flecha.",
    race: "Tira por tu buscador.",
    card: "Juega una carta, o termina tu turno.",
  },
} satisfies typeof english;
