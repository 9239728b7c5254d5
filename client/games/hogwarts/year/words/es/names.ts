import type english from "../en/names.ts";

export default {
  names: { foe: "El enemigo", home: "El equipo local", away: "El equipo visitante" },
} satisfies typeof english;
