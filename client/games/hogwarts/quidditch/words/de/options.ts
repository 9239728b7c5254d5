import type { Partly } from "#client/ui/area.ts";
import type english from "../en/options.ts";

export default {
  options: {
    label: "Team selbst aufstellen",
    hint: "Wie in der Anleitung. Sonst beginnen beide Teams in der üblichen Aufstellung.",
  },
} satisfies Partly<typeof english>;
