export default {
  options: {
    label: "Place your own players",
    hint: "As the rulebook says. Otherwise both teams start in the usual line-up.",
  },
};
