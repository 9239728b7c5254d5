import type { Partly } from "#client/ui/area.ts";
import type english from "../en/listing.ts";

export default {
  title: "Harmone",
  tagline: "Ein Kartenduell auf drei Bahnen: Bring drei Kämpfer in die feindlichen Basen.",
  label: "Deckbau",
} satisfies Partly<typeof english>;
