import type english from "../en/listing.ts";

export default {
  title: "Une année à Poudlard",
  tagline: "Parcourez le château, réussissez vos missions et gagnez la Coupe.",
} satisfies typeof english;
