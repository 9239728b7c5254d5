import type english from "../en/kit.ts";

export default {
  card: {
    enlarge: (card) => `Ampliar: ${card}`,
    unspoken: "Esto no se lee en voz alta, porque otro jugador podría oírlo.",
  },

  askFirst: { title: "¿Seguro?", back: "No, volver" },

  names: { free: "Asiento libre", player: (number) => `Jugador ${number}` },

  levelNames: { random: "Fácil", normal: "Normal", strong: "Fuerte" },

  rules: "Reglas",
} satisfies typeof english;
