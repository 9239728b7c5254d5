export default {
  title: "Pokémon raid",
  tagline: "Four pairs of Pokémon against one giant Boss. Win or lose together.",
  campaign: "Campaign",
  label: "Helper for real cards",
};
