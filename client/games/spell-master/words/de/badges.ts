import type { Partly } from "#client/ui/area.ts";
import type english from "../en/badges.ts";

export default {
  revision: { name: "Tinte an den Fingern", how: "Beantworte zehn Fragen beim Üben der Zauber." },
} satisfies Partly<typeof english>;
