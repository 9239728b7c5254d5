import { count } from "#client/ui/phrasing.ts";
import { LAP } from "#shared/games/hogwarts/quidditch/match.ts";
import type english from "../en/board.ts";

const actions = (number: number): string => count(number, "acción", "acciones");

export default {
  cards: {
    ahead: (far) =>
      `Tu buscador avanza ${far === "die" ? "lo que marque un dado" : count(far, "casilla")}.`,
    back: (far) =>
      `El otro buscador retrocede ${far === "die" ? "lo que marque un dado" : count(far, "casilla")}.`,
  },

  game: {
    choose: "Elige tu casa.",
    choosing: (name) => `${name} elige su casa.`,
    chose: (name, house) => `${name} juega con ${house}.`,
    pick: (house) => `Juega con ${house}.`,
    alike: "Las cuatro casas juegan igual: solo cambian los colores.",
    lining: "Los equipos aún no están en el campo.",
    taken: "Esa casa ya está elegida.",
    cards: (cards) => count(cards, "carta"),
    snitch: (name) => `${name} atrapó la snitch dorada.`,
    resigned: "El otro equipo abandonó el campo.",
    line: (goals, flown) => `${count(goals, "gol", "goles")}, ${flown} de ${LAP} casillas`,
  },

  bench: {
    hand: "Tus cartas",
    ready: "¡A jugar!",
    usual: "Alineación habitual",
    place: "Para cambiar la alineación, toca un jugador y una casilla iluminada.",
    shoot: "Lanzar",
    pass: (cost) => `Pasar aquí (${cost})`,
    rest: "Terminar turno",
    forgo: "Perderás las acciones que te quedan.",
    dash: "Tirar los dados",
    boost: "Jugar esta carta",
    later: "Las cartas se juegan en la carrera, después de tirar.",
    keeper: "Guardián: detiene y pasa a un cazador.",
    beater: "Golpeador: ve a golpear una bludger negra.",
    chaser: "Cazador: toma la quaffle roja y lanza.",
    carrier: "Desde una estrella puedes lanzar este turno.",
    odds: (odds) => `Probabilidad de gol: ${odds}.`,
    bludger: "Cada flecha da su probabilidad de derribo.",
  },

  pitch: "Campo de quidditch",

  placing: (square) => `Empezar en ${square}`,

  scoreboard: { goals: "goles", actions },

  targets: {
    fly: (square, cost) => `Volar a ${square}: ${actions(cost)}`,
    attack: (square, cost) => `Volar a ${square}, desde donde puedes lanzar: ${actions(cost)}`,
    steal: (cost) => `Quitar la quaffle: ${actions(cost)}`,
    beat: (square, odds) => `Golpear la bludger hacia ${square}: ${odds} de derribar a alguien`,
  },
} satisfies typeof english;
