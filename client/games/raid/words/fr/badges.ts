import type english from "../en/badges.ts";

export default {
  helper: {
    name: "Cartes sur table",
    how: "Lancer un raid avec de vraies cartes, dans l'assistant.",
  },
  setOut: { name: "En route", how: "Battre un Boss de la campagne." },
  halfway: { name: "À mi-chemin", how: "Battre quatre Boss de la campagne." },
  campaign: { name: "Au bout du voyage", how: "Battre les huit Boss de la campagne." },
  night: { name: "Soirée de ligue", how: "Organiser une soirée de ligue." },
} satisfies typeof english;
