import type english from "../en/badges.ts";

export default {
  helper: {
    name: "Cartas sobre la mesa",
    how: "Empieza una incursión con cartas reales, en el asistente.",
  },
  setOut: { name: "En camino", how: "Vence a un Jefe de la campaña." },
  halfway: { name: "A mitad de camino", how: "Vence a cuatro Jefes de la campaña." },
  campaign: { name: "Fin del viaje", how: "Vence a los ocho Jefes de la campaña." },
  night: { name: "Jornada de liga", how: "Organiza una jornada de liga." },
} satisfies typeof english;
