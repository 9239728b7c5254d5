export default {
  title: "Quidditch",
  tagline: "Score two goals, then race for the Snitch.",
};
