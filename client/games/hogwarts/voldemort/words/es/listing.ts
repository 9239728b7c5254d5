import type english from "../en/listing.ts";

export default {
  title: "El regreso de lord Voldemort",
  tagline: "Uno contra todos: trae de vuelta al Señor Tenebroso, o destruye sus seis Horrocruxes.",
} satisfies typeof english;
