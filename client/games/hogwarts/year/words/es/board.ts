import { count } from "#client/ui/phrasing.ts";
import type english from "../en/board.ts";

export default {
  actions: {
    roll: "Tirar los dados",
    giveUp: "No esperar más",
    wait: "Esperar al equipo",
    attack: "Atacar con dados",
    endure: "Recibir el golpe",
    mission: (number) => `Iniciar misión ${number}`,
    passage: "Usar el pasadizo",
    challenge: "Jugar al quidditch",
    offer: "Ofrecer trueque",
    accept: "Aceptar",
    decline: "Rechazar",
    pass: "Terminar turno",
    sure: "¿Seguro?",
    rethink: "Volver",
  },

  fight: {
    duel: "Duelo: con 1 de vida, pierdes",
    pupil: "Pierde quien baje a 1 de vida",
    clash: "Cae quien pierda dos tiradas",
    "death-eater": "Un mortífago cierra el paso",
    hits: (face) => `Cada dado de ${face} o más golpea.`,
    cards: (left) => `Puedes jugar ${count(left, "carta")} más.`,
    oneEach: "Un hechizo y una poción cada cual.",
    diceOrCard: "Dados o carta, no ambos.",
    answer: "Un escudo lo anula. Una cura va antes.",
  },

  questions: {
    pupil: "¿Quién quieres ser?",
    rival: "¿Contra quién?",
    deathEater: (name) => `¿Contra qué mortífago lucha ${name}?`,
    draw: "Roba una carta",
    prize: (name) => `¿Qué le quitas a ${name}?`,
    discard: "Descarta una carta",
    wanted: "¿Qué carta quieres?",
    get: "¿Qué objeto quieres?",
    give: "¿Qué objeto entregas?",
    held: (name) => `Lo tiene ${name}.`,
    swap: (name) => `${name} ofrece un trueque`,
    gives: (name) => `${name} da`,
    youGive: "Tú das",
  },

  satchel: {
    hand: "Tus cartas y objetos",
    play: "Jugar esta carta",
    use: "Usar",
    fails: "Huir de una misión es fallarla: pierdes tus hechizos y pociones.",
  },

  herald: {
    round: (round) => `Ronda ${round}`,
    lastRound: "Última ronda",
    points: "Puntos, y cuántos terminan el curso",
    missions: "Misiones cumplidas, y cuántas terminan el curso",
    matches: "Partidos de quidditch jugados, y cuántos terminan el curso",
  },

  preview: {
    go: "Ir",
    put: "Dejar aquí",
    cancel: "Cancelar",
    pick: "Toca una casilla iluminada.",
    noFloo: "Sin polvos flu: busca cartas de Acción.",
    otherWay: "Otro camino",
    take: "Recoger",
    leave: "Dejar",
    atWorst: (name) => `Un mortífago, quizá ${name}`,
    exams: (points) => `Exámenes: ${points} puntos.`,
    mission: (number) => `Lo tienes todo para la misión ${number}.`,
  },

  yearMap: "Un mortífago",

  purpose: (number) => `Sirve para la misión ${number}`,

  lacks: {
    floo: "Necesitas polvos flu. Las cartas de Acción suelen darlos: detente en un sobre.",
    portkey:
      "Necesitas un traslador. Puede darlo una carta de Acción o de Evento, o gánaselo a un rival.",
    life: "Te falta vida para el combate. Detente en los corazones, o en la enfermería.",
    cards: "Te faltan cartas para el combate. Roba hechizos y pociones en clase.",
    match:
      "Para terminar el curso necesitas un partido de quidditch, aunque lo pierdas. Ve al campo.",
  },

  missions: {
    match: "Partido",
    missions: "Tus misiones secretas",
    ready: "Lista",
    lacks: (things) => `Aún necesita: ${things}`,
    show: "Ver en el mapa",
    hide: "Volver a mi peón",
    held: "✓ En tu poder.",
    heldAs: (card) => `✓ ${card}.`,
    carried: (name) => `Lo tiene ${name}: combate o trueque.`,
    spent: "Está volviendo al mapa.",
    near: (place) => `Cerca de: ${place}.`,
    here: "Ya estás ahí.",
    away: (steps) => `A ${count(steps, "casilla")}.`,
    floo: "Con polvos flu, desde una torre.",
    portkey: "Con un traslador, desde el campo de quidditch.",
    source: (deck) => `Se roba en una casilla de ${deck}, en clase o en una sala común.`,
    absent: (names) => `Aún por llegar: ${names}.`,
  },

  panel: { team: (letter) => `Equipo ${letter}`, waiting: "Espera", done: "Misiones cumplidas" },
} satisfies typeof english;
