import { MARK_TO_BEAT } from "#shared/games/spell-master/challenge.ts";
import type english from "../en/daily.ts";

export default {
  name: "Prueba de hechizos",
  brief: `Tres turnos para tres exámenes. En cada turno, aprende una carta de un rango abierto, reúne sus años camino de un libro o una varita, y entrégala. Un examen vale 4 puntos, y tu rival sacó ${MARK_TO_BEAT}.`,
  goal: `Supera los ${MARK_TO_BEAT} puntos en las rondas 4 a 6.`,
  cutOff: (won) =>
    won
      ? "Has superado la nota de tu rival."
      : `La prueba ha terminado, y hacían falta más de ${MARK_TO_BEAT} puntos.`,
} satisfies typeof english;
