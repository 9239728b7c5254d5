import type english from "../en/listing.ts";

export default {
  title: "La Torre de Ælwyn",
  tagline: "Sella la torre en equipo a golpe de dados. Puede haber un traidor.",
} satisfies typeof english;
