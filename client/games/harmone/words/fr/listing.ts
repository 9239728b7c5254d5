import type english from "../en/listing.ts";

export default {
  title: "Harmone",
  tagline: "Un duel de cartes sur trois chemins : menez trois combattants aux bases adverses.",
  label: "Atelier de decks",
} satisfies typeof english;
