import type english from "../en/listing.ts";

export default {
  title: "Quidditch",
  tagline: "Marquez deux buts, puis filez vers le Vif d'or.",
} satisfies typeof english;
