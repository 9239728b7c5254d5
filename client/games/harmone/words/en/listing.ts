export default {
  title: "Harmone",
  tagline: "A card duel on three lanes: run three fighters into the enemy bases.",
  label: "Deck builder",
};
