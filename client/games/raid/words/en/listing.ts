export default {
  title: "Pokémon raid",
  tagline: "Four pairs of Pokémon against one giant Boss. Win or lose together.",
  label: "Helper for real cards",
};
