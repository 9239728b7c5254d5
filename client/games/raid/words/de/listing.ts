import type { Partly } from "#client/ui/area.ts";
import type english from "../en/listing.ts";

export default {
  title: "Pokémon-Raid",
  tagline: "Vier Pokémon-Paare gegen einen riesigen Boss. Ihr gewinnt oder verliert gemeinsam.",
  label: "Helfer für echte Karten",
  campaign: "Kampagne",
} satisfies Partly<typeof english>;
