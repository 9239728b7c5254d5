import type english from "../en/hints.ts";

export default {
  what: {
    enrol: (who, level) => `Inscríbete como ${who} (${level}).`,
    walk: (where) => `Ve a la casilla «${where}».`,
    detour: (where, by) => `Ve a la casilla «${where}», pasando por «${by}».`,
    draw: (tier) => `Roba del mazo «${tier}».`,
    handIn: (tier) => `Aprende esta carta de rango «${tier}» y entrégala.`,
    honours: (tier) => `Aprende esta carta de rango «${tier}» y entrégala con honores.`,
    arm: (tier) => `Lucha con esta carta de rango «${tier}».`,
    endTurn: "Termina tu turno.",
    retry: "Inténtalo otra vez.",
  },

  why: {
    enrol: "En este nivel ningún error resta puntos. Ningún personaje es más fuerte que otro.",
    card: "La casa te da una carta.",
    years: (years) => `Todo el recorrido de este turno te da ${years}.`,
    toExam: "Termina donde puedes hacer un examen.",
    toMedal: (points) => `Termina bajo una medalla, donde los honores suman ${points}.`,
    toSave: "Sáltate el examen de este turno, para preparar el siguiente.",
    lacking: (round) => `Aún no tienes una carta así para tu turno de la ronda ${round}.`,
    spare: "Una carta de reserva de este mazo es la que sirve más tiempo.",
    handIn: (price, years) => `Su rango está en el calendario. Cuesta ${price} y tienes ${years}.`,
    honours: (price, points) => `Por ${price} en total, aprobar da ${points} más.`,
    arm: (price) => `Pagas ganes o pierdas, y no hay otra más barata: ${price}.`,
    save: "Tus años deberían rendir más en otro examen.",
    stuck: "Aquí no puedes hacer ningún examen, y no vale la pena ir a otro sitio.",
    retry: "Esta nota te resta puntos, y un segundo intento puede darte 2.",
  },
} satisfies typeof english;
