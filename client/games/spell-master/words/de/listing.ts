import type { Partly } from "#client/ui/area.ts";
import type english from "../en/listing.ts";

export default {
  title: "Der Zaubermeister",
  tagline: "Lerne Zauber auswendig, schwing den Zauberstab, besteh Prüfungen und Duelle.",
  label: "Zauber üben",
} satisfies Partly<typeof english>;
