import { count } from "#client/ui/phrasing.ts";
import type english from "../en/board.ts";

export default {
  faces: {
    horcrux: "Un Horrocrux. Un héroe armado lo destruye si supera el dado del bando oscuro.",
    weapon: "Quien lleva esta arma puede destruir Horrocruxes, y la conserva.",
    ritual: "Una de las cuatro fichas que Pettigrew debe llevar al campo de quidditch.",
    stone: "Harry debe tenerla cuando se encuentre con Voldemort.",
    wand: "Voldemort debe tenerla cuando se encuentre con Harry.",
    summon:
      "Antes de tirar: toma una ficha de tu bando. Ni la Piedra, ni la Varita, ni de un lugar lejano.",
    floo: "Desde una torre, te llevan al guardapelo si tienes un arma, o a un arma lejana.",
    portkey: "Desde el campo de quidditch, te lleva al arma del cementerio.",
  },

  fight: {
    fight: "Con 0 de vida, pierdes",
    hits: (face, left) =>
      `Cada dado de ${face} o más golpea. Puedes jugar ${count(left, "carta")} más.`,
    dodges: ["−2 vida", "−1 vida", "−1 al atacante"],
    dodge: "Luego, un dado de esquiva por golpe",
    duel: "La última batalla",
    higher: "El dado más alto gana la partida. Si hay empate, se repite.",
  },

  prompt: {
    walk: "Ir",
    hide: "Dejar aquí",
    post: "Colocar los seis",
    pick: "Toca una casilla iluminada, o las flechas.",
    otherWay: "Otro camino",
    take: "Recoger",
    answer: "Responde con una carta iluminada, sin perder tu turno.",
    noAnswer: "No tienes cartas de defensa. Solo lo sabe tu bando.",
    suffer: "Recibir el golpe",
    dodge: "Tirar y esquivar",
    stakes: (odds) =>
      `${odds} de superar el dado oscuro. Si fallas, te quedas y repites el próximo turno.`,
  },

  serves: "Sirve para tu tarea",

  lacks: {
    life: "Te falta vida. Detente en los corazones, o en la enfermería.",
    locket: "El guardapelo está lejos. Detente en una torre: tus polvos flu llevan allí.",
    weapon:
      "Para el guardapelo hacen falta polvos flu y un arma. Busca una, o pídesela a un amigo.",
    floo: (heroes) => `No tienes polvos flu para el guardapelo. Quién tiene: ${heroes}.`,
  },

  roster: { pawns: "Tus peones", all: "Aceptar todo", fights: "Ataca" },

  hands: { hands: "Las cartas de tu bando", play: "Jugar", give: (to) => `Dar a ${to}` },

  questions: {
    choose: "Elige tu personaje",
    dark: "Contra todos: trae de vuelta a Voldemort y da caza a Harry.",
    heroes: "En equipo: destruye los seis Horrocruxes y enfréntate a Voldemort.",
    aim: "Elige el objetivo de la carta",
  },

  quests: "hecho",
} satisfies typeof english;
