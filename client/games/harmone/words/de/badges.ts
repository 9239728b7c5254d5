import type { Partly } from "#client/ui/area.ts";
import type english from "../en/badges.ts";

export default {
  deck: { name: "Marke Eigenbau", how: "Speichere ein eigenes Harmone-Deck." },
} satisfies Partly<typeof english>;
