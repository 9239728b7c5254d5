import { HONOURS_FEE } from "#shared/games/spell-master/honours.ts";
import type english from "../en/options.ts";

export default {
  presets: {
    standard: {
      label: "Estándar",
      hint: "Ahorra años y corre hacia las medallas. Con reglas caseras.",
    },
    gentle: {
      label: "Para peques",
      hint: "Sin duelos, sin reloj y sin medallas. Con reglas caseras.",
    },
    printed: { label: "Original", hint: "El reglamento, sin reglas caseras." },
  },

  options: {
    examiner: "Examinador",
    automatic: {
      label: "Automático",
      hint: "Escribe y traza tus respuestas: se corrigen al instante.",
    },
    jury: {
      label: "Jurado",
      hint: "En persona o por videollamada: hablas y haces el gesto, y los demás votan.",
    },
    honours: {
      label: "Honores (regla casera)",
      hint: `Bajo una medalla, un examen puede costar ${HONOURS_FEE} años más y dar más puntos.`,
    },
    finishRound: {
      label: "Terminar la ronda (regla casera)",
      hint: "Tras el sexto hechizo de alguien, todos juegan el mismo número de turnos.",
    },
    truce: { label: "Sin duelos (regla casera)", hint: "Las casillas se comparten en paz." },
    corrected: {
      label: "Corrección estricta",
      hint: "Solo gana un duelo una respuesta que apruebe. El segundo intento de un adulto necesita tres elementos.",
    },
  },
} satisfies typeof english;
