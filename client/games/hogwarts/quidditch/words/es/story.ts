import { count } from "#client/ui/phrasing.ts";
import type english from "../en/story.ts";

export default {
  story: {
    player: (role, name) => `Un ${role} de ${name}`,
    opened: "Los equipos salen al campo.",
    linedUp: (name) => `${name} ha colocado su equipo.`,
    started: (name) => `${name} gana el sorteo.`,
    turn: (name, actions) => `${name} saca ${actions} acciones.`,
    caught: (name) => `${name} recoge la quaffle.`,
    stole: (name) => `¡${name} quita la quaffle!`,
    passed: (name) => `${name} da un pase.`,
    goal: (name) => `¡Gol de ${name}!`,
    saved: (name) => `${name} lanza: ¡el guardián la detiene!`,
    putBack: "La quaffle va a la línea de tiro.",
    beat: (name, squares) => `${name} envía una bludger a ${count(squares, "casilla")}.`,
    dodged: (player) => `${player} la esquiva.`,
    out: (player) => `¡${player} cae de la escoba!`,
    drew: (name, card) => `${name} roba ${card ? `«${card}»` : "una carta de quidditch"}.`,
    race: (name) => `${name} gana la primera fase. ¡Tras la snitch!`,
    dashed: (name, squares) => `${name} vuela ${count(squares, "casilla")} con su buscador.`,
    card: (name, card) => `${name} juega «${card}».`,
    won: (name) => `¡${name} atrapa la snitch!`,
  },
} satisfies typeof english;
