import { count } from "#client/ui/phrasing.ts";
import type english from "../en/story.ts";

const actions = (number: number): string => count(number, "acción", "acciones");

export default {
  ending: {
    endings: {
      victories: "Tres luchadores llegaron a las bases enemigas.",
      exhausted: "Nadie podía actuar ya, así que se contaron las cartas de Victoria.",
      stalled: "No pasó nada en 20 turnos, así que se contaron las cartas de Victoria.",
      turn_limit: "Tras 300 turnos, se contaron las cartas de Victoria.",
    },
    resigned: (name) => `${name} ha abandonado.`,
    victories: (cards) => `${count(cards, "carta")} de Victoria`,
    turns: "Turnos jugados",
  },

  story: {
    ready: (name) => `${name} ha elegido un mazo.`,
    tossed: (name) => `${name} gana el sorteo.`,
    turn: (name, left) => `Turno de ${name}, con ${actions(left)}.`,
    aCard: "una carta",
    drew: (name, card) => `${name} roba ${card}.`,
    drewBonus: (name, card) => `${name} roba ${card} por la eliminación.`,
    passed: (name) => `${name} no reacciona.`,
    gains: (name, amount) => `${name} gana ${actions(amount)}.`,
    loses: (name, amount) => `${name} pierde ${actions(amount)}.`,
    parried: (name, amount) => `${name} bloquea ${amount} de daño.`,
    placed: (name, card) => `${name} coloca a ${card}.`,
    played: (name, card, text) => `${name} juega ${card}: ${text}`,
    discarded: (name, card) => `${name} descarta ${card}.`,
    recovered: (name, card) => `${name} recupera a ${card}.`,
    moved: (fighter, where) => `${fighter} avanza a la ${where}.`,
    pushed: (fighter, where) => `${fighter} retrocede a la ${where}.`,
    attacked: (fighter, foe) => `${fighter} ataca a ${foe}.`,
    triggered: (fighter, text) => `Efecto de ${fighter}: ${text}`,
    damaged: (fighter, amount) => `${fighter} recibe ${amount} de daño.`,
    healed: (fighter, amount) => `${fighter} se cura ${amount} de daño.`,
    changed: (fighter, amount, stat) =>
      `${fighter} ${amount < 0 ? "pierde" : "gana"} ${Math.abs(amount)} ${stat}.`,
    stats: { attack: "ATQ", hp: "PV", roused: "ATQ este turno" },
    foiled: (fighter) => `El ataque de ${fighter} se queda en nada.`,
    stunned: (fighter) => `${fighter} sufre aturdimiento.`,
    recalled: (fighter) => `${fighter} vuelve a la mano.`,
    eliminated: (fighter) => `${fighter} cae y va a los descartes.`,
    scored: (fighter) => `¡${fighter} se convierte en carta de Victoria!`,
  },
} satisfies typeof english;
