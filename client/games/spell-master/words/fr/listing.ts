import type english from "../en/listing.ts";

export default {
  title: "Le Maître des sorts",
  tagline:
    "Apprenez les sorts, tracez-les à la baguette, passez vos examens et battez-vous en duel.",
  label: "Réviser les sorts",
} satisfies typeof english;
