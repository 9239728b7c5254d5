import type english from "../en/listing.ts";

export default {
  title: "El maestro de los hechizos",
  tagline: "Aprende hechizos, trázalos con tu varita, haz tus exámenes y bátete en duelo.",
  label: "Repasar los hechizos",
} satisfies typeof english;
