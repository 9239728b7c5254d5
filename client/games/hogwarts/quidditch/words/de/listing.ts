import type { Partly } from "#client/ui/area.ts";
import type english from "../en/listing.ts";

export default {
  title: "Quidditch",
  tagline: "Wirf zwei Tore und jag dann den Schnatz.",
} satisfies Partly<typeof english>;
