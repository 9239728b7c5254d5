export default {
  byModel: "Translated by an AI model",
  inSentence: (noun: string) => noun.toLowerCase(),
};
