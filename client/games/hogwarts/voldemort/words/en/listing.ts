export default {
  title: "The Return of Lord Voldemort",
  tagline: "One against all: bring back the Dark Lord, or destroy his six Horcruxes.",
};
