import type english from "../en/options.ts";

export default {
  presets: {
    standard: {
      label: "Estándar",
      hint: "Una carrera antes de que la torre se agriete, casi siempre con un traidor. Dos reglas caseras.",
    },
    gentle: {
      label: "Para peques",
      hint: "Una partida corta, en una torre que aguanta y sin traidor.",
    },
    heroic: {
      label: "Heroico",
      hint: "La partida estándar en un tablero más duro, contra oleadas mayores. Lo normal es perder.",
    },
    printed: {
      label: "Original",
      hint: "Sin reglas caseras. Se gana rápido, y rara vez hay traidor.",
    },
  },

  option: {
    level: "Nivel",
    printed: "La oleada del reglamento, en el tablero completo.",
    house: (wave, cost) =>
      `Reglas caseras: un tablero más duro, ${wave} espíritus más por oleada y ${cost} puntos por cofre.`,
    heroes: "Héroes",
    all: "Los seis",
    allHint: "Los seis héroes se reparten entre los jugadores.",
    one: "Uno por persona",
    oneHint:
      "Quien juega primero decide por los héroes ausentes. Muy difícil con un grupo pequeño.",
    siege: "El asedio (regla casera)",
    siegeHint: (cost) =>
      `El daño también agrieta la torre y derriba pilares blancos. Un cofre cuesta ${cost} puntos.`,
    traitor: "Traidor",
    treachery: { never: "Nunca", rare: "Raro", likely: "Probable" },
    treacheryHint: {
      never: "Regla casera: la Posesión no atrapa a nadie.",
      rare: "Como en el reglamento: solo si despierta la Posesión, y 1 placa de cada 12 es azul.",
      likely: "Regla casera: la ronda 2 empieza con la Posesión, y 1 placa de cada 10 es azul.",
    },
    corrected: "Fiel al reglamento",
    correctedHint:
      "Cualquiera puede descansar, el Arquero puede seguir guardando su disparo, hay varios cofres y solo el Sanador reanima o libera.",
  },
} satisfies typeof english;
