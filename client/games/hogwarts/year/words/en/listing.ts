export default {
  title: "A Year at Hogwarts",
  tagline: "Roam the castle, fulfil secret missions and win the House Cup.",
};
