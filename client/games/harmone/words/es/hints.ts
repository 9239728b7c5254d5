import { count } from "#client/ui/phrasing.ts";
import type english from "../en/hints.ts";

export default {
  advice: {
    starter: (name) => `Elige el mazo ${name}.`,
    first: "Juega el primer turno.",
    second: "Juega después, con una carta más.",
    draw: "Roba una carta.",
    place: (card, where) => `Coloca a ${card} en la ${where}.`,
    play: (card) => `Juega ${card}.`,
    aim: (foe) => `Apunta a ${foe}.`,
    move: (card, where) => `Mueve a ${card} a la ${where}.`,
    attack: (card) => `Ataca con ${card}.`,
    end: "Termina tu turno.",
    pass: "Pasa.",
  },

  reasons: {
    starter: (fighters, strategies) =>
      `Está listo para jugar, con ${count(fighters, "luchador", "luchadores")} y ${count(strategies, "estrategia")}.`,
    first: "Tienes tres acciones antes de que haya enemigos en el campo.",
    second: "Si no, una carta te costaría una acción.",
    draw: (held) => `No se roba gratis en cada turno, y tienes ${count(held, "carta")}.`,
    wins: "Es tu tercera carta de Victoria: ¡ganas!",
    scores: (card) => `${card} se convierte en carta de Victoria.`,
    eliminates: (foes) => `Elimina a ${foes}.`,
    unless: "Solo una reacción puede impedirlo.",
    saves: (card) => `Si no, pierdes a ${card}.`,
    guards: (foe) => `Cierra la senda por la que corre ${foe}.`,
    body: (figures) => `Aporta ${figures} al campo.`,
    engages: "Entrar en la casilla de un enemigo da un ataque gratis.",
    wounds: (foe, left) => `Deja a ${foe} con ${left} PV.`,
    runs: (left) => `Quedará a ${count(left, "casilla")} de la base enemiga.`,
    stuck: "No se puede jugar nada más.",
    end: "Ninguna acción que te queda mejoraría tu posición.",
    noReaction: "No tienes ninguna reacción que puedas jugar.",
    pass: "Aquí una reacción sirve de poco: guárdala para un ataque peor.",
  },
} satisfies typeof english;
