import type english from "../en/listing.ts";

export default {
  title: "Raid Pokémon",
  tagline: "Quatre duos de Pokémon contre un Boss géant. On gagne ou on perd ensemble.",
  campaign: "Campagne",
  label: "Assistant pour vraies cartes",
} satisfies typeof english;
