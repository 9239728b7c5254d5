import type english from "../en/listing.ts";

export default {
  title: "Incursión Pokémon",
  tagline: "Cuatro dúos de Pokémon contra un Jefe gigante. Se gana o se pierde en equipo.",
  campaign: "Campaña",
  label: "Asistente para cartas reales",
} satisfies typeof english;
