import type english from "../en/names.ts";

export default {
  cards: {
    timings: { turn: "Tu turno", reaction: "Reacción", either: "Turno o reacción" },
    multicolour: "Multicolor",
    monocolour: "Monocolor",
    strategy: "Estrategia",
    cost: (cost) => `coste ${cost}`,
    figures: (attack, hp) => `${attack} ATQ, ${hp} PV`,
    line: (trigger, text) => `${trigger}: ${text}`,
  },
  names: {
    lanes: ["izquierda", "central", "derecha"],
    nearBase: (lane) => `base ${lane} cercana`,
    farBase: (lane) => `base ${lane} lejana`,
    laneSquare: (lane, step) => `casilla ${step} de la senda ${lane}`,
  },
} satisfies typeof english;
