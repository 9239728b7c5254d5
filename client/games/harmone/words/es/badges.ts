import type english from "../en/badges.ts";

export default {
  deck: { name: "Mazo propio", how: "Guarda tu propio mazo de Harmone." },
} satisfies typeof english;
