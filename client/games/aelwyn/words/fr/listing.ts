import type english from "../en/listing.ts";

export default {
  title: "La Tour d'Ælwyn",
  tagline: "Scellez la tour ensemble à coups de dés. L'un de vous trahira peut-être.",
} satisfies typeof english;
