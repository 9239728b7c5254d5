import type english from "../en/languages.ts";

export default {
  byModel: "Traduit par un modèle d'IA",
} satisfies typeof english;
