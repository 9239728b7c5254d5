import type english from "../en/languages.ts";

export default {
  byModel: "Traduit par un modèle d'IA",
  inSentence: (noun: string) => noun.toLowerCase(),
} satisfies typeof english;
