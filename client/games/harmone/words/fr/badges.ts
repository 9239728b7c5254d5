import type english from "../en/badges.ts";

export default {
  deck: { name: "Deck maison", how: "Enregistrer son propre deck de Harmone." },
} satisfies typeof english;
