import type english from "../en/listing.ts";

export default {
  title: "Quidditch",
  tagline: "Marca dos goles y vuela tras la snitch.",
} satisfies typeof english;
