import type english from "../en/listing.ts";

export default {
  title: "Un año en Hogwarts",
  tagline: "Recorre el castillo, cumple misiones secretas y gana la Copa de las Casas.",
} satisfies typeof english;
