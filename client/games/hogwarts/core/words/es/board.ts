import { count } from "#client/ui/phrasing.ts";
import type english from "../en/board.ts";

export default {
  chooser: { back: "Volver" },
  fightScene: {
    hits: "Golpes",
    shielded: "Con escudo",
    threat: ({ damage, dodged }) =>
      dodged ? `${count(damage, "golpe")} en camino` : `${damage} de vida en juego`,
  },
  inkMap: { map: "Mapa de Hogwarts", closer: "Acercar", further: "Alejar", whole: "Todo el mapa" },
  squareWords: {
    rosette: "Rosetón",
    bridge: "Puente",
    square: (noun) => `Casilla de ${noun}`,
    near: (name, place) => `${name} (cerca de: ${place})`,
    draw: (cards) => `Roba ${cards}.`,
    gain: (life) => `Gana ${life} de vida.`,
    passage: (to, cost) => `Pasadizo secreto: ${to} (${cost ? "un paso" : "gratis"}).`,
  },
  table: {
    toWin: (chance) => `${chance} de ganar`,
    previous: "Casilla anterior",
    next: "Casilla siguiente",
  },
} satisfies typeof english;
