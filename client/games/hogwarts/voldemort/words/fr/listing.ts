import type english from "../en/listing.ts";

export default {
  title: "Le Retour de Lord Voldemort",
  tagline: "Un contre tous : ramenez le Seigneur des Ténèbres, ou détruisez ses six Horcruxes.",
} satisfies typeof english;
