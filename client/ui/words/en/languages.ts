export default {
  byModel: "Translated by an AI model",
};
