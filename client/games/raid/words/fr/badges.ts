import type english from "../en/badges.ts";

export default {
  helper: {
    name: "Cartes sur table",
    how: "Lancer un raid avec de vraies cartes, dans l'assistant.",
  },
  night: { name: "Soirée de ligue", how: "Organiser une soirée de ligue." },
} satisfies typeof english;
