import type { Partly } from "#client/ui/area.ts";
import type english from "../en/resting.ts";

export default {
  resting: {
    title: "El juego en línea está en pausa",
    kept: "No se ha perdido nada: vuelve a este enlace más tarde.",
    meanwhile:
      "Mientras tanto, puedes jugar a todo en este dispositivo, contra robots o pasándolo de mano en mano.",
    bots: "Jugar contra robots",
    games: "Elegir un juego",
  },
} satisfies Partly<typeof english>;
