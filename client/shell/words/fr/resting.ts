import type english from "../en/resting.ts";

export default {
  resting: {
    title: "Le jeu en ligne fait une pause",
    kept: "Rien n'est perdu : revenez à ce lien plus tard.",
    meanwhile:
      "En attendant, tous les jeux se jouent sur cet appareil, contre des robots ou en se le passant.",
    bots: "Jouer contre des robots",
    games: "Choisir un jeu",
  },
} satisfies typeof english;
