import type english from "../en/daily.ts";

export default {
  name: "Incursión con equipo fijo",
  brief:
    "Tienes ocho criaturas ya elegidas, y juegas los cuatro dúos. Responde a cada treta y vence al Jefe antes del cuarto K.O.",
  goal: "Vence al Jefe con este equipo.",
} satisfies typeof english;
