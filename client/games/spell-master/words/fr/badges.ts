import type english from "../en/badges.ts";

export default {
  revision: {
    name: "Doigts pleins d'encre",
    how: "Répondre à dix questions en révisant les sorts.",
  },
} satisfies typeof english;
