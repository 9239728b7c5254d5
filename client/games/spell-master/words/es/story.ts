import { yearsAlong } from "#shared/games/spell-master/paths.ts";
import { amounts, characterName, grades, levels, trials } from "../../narration/names.ts";
import { squareName } from "../../narration/position.ts";
import type english from "../en/story.ts";

const aSpell = {
  beginner: "un hechizo básico",
  intermediate: "un hechizo intermedio",
  advanced: "un hechizo avanzado",
};

const edges = {
  walkover: "sin oposición",
  jury: "por el voto del jurado",
  accuracy: "por precisión",
  time: "por velocidad",
  ground: "por mantenerse firme en un empate",
};

export default {
  ending: {
    diploma: (who) => `Dos hechizos de cada rango para ${who}: gana quien tenga más puntos.`,
    nine_rounds: "Ha terminado la novena ronda: gana quien tenga más puntos.",
    resigned: "Alguien ha abandonado el examen.",
    exams: "exámenes",
    honours: "honores",
    duels: "duelos",
    penalties: "penalizaciones",
  },
  sentences: {
    enrolled: ({ character, level }, who) =>
      `${who} se inscribe como ${characterName(character)} (${levels.value[level].toLowerCase()}).`,
    roundBegan: ({ round }) => `Empieza la ronda ${round}.`,
    walked: ({ path }, who) =>
      `${who} da ${amounts.value.steps(path.length)}${yearsAlong(path) ? ` y gana ${amounts.value.years(yearsAlong(path))}` : ""}.`,
    drew: ({ tier }, who) => `${who} roba ${aSpell[tier]}.`,
    foundNothing: (_, who) => `${who} encuentra el mazo vacío.`,
    endedTurn: (_, who) => `${who} termina su turno.`,
    handedIn: ({ tier, years, medal }, who) =>
      `${who} entrega ${aSpell[tier]}${medal ? " con honores" : ""} y paga ${amounts.value.years(years)}.`,
    medalMoved: ({ square }) => `La medalla vuela a «${squareName(square)}».`,
    examOpened: ({ trial }, who) => `${who} hace el ${trials.value[trial].toLowerCase()}.`,
    answered: (_, who) => `${who} ha respondido. Vota el jurado.`,
    voted: (_, who) => `${who} ha votado.`,
    unheard: (_, who) => `Nadie del jurado oyó a ${who}, que ahora responde por escrito.`,
    retried: (_, who) => `${who} lo intenta otra vez.`,
    appealed: ({ upheld }, who) => `${who} reclama, ${upheld ? "y tiene razón" : "en vano"}.`,
    fined: ({ points }, who) =>
      `${who} rechazó un acierto y pierde ${amounts.value.points(points)}.`,
    marked: ({ grade, points, honours }, who) =>
      `${who}: «${grades.value[grade]}»${honours ? " con honores" : ""}, ${amounts.value.points(points)}.`,
    met: ({ duel }, who, rival) =>
      `${who} se cruza con ${rival}${duel ? ": ¡duelo!" : ", pero nadie puede pagar un hechizo."}`,
    unarmed: (_, who) => `${who} no puede pagar ningún hechizo.`,
    armed: ({ tier, years }, who) =>
      `${who} elige ${aSpell[tier]} por ${amounts.value.years(years)}.`,
    cast: (_, who) => `¡${who} lanza su hechizo!`,
    juryTied: () => "El jurado empata, así que decide el examinador automático.",
    duelWon: ({ by, points }, who, rival) =>
      `${who} vence a ${rival} ${edges[by]} y gana ${amounts.value.points(points)}.`,
    duelFailed: () => "Ninguna respuesta aprueba: nadie gana el duelo.",
    lastRound: (_, who) => `${who} tiene dos hechizos de cada rango: ¡esta ronda es la última!`,
    ended: () => "Los exámenes han terminado.",
  },
} satisfies typeof english;
