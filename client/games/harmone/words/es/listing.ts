import type english from "../en/listing.ts";

export default {
  title: "Harmone",
  tagline: "Un duelo de cartas en tres sendas: lleva tres luchadores a las bases enemigas.",
  label: "Taller de mazos",
} satisfies typeof english;
