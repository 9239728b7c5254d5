import type { Partly } from "#client/ui/area.ts";
import type english from "../en/daily.ts";

export default {
  name: "Gewinne in diesem Zug",
  brief:
    "Beide Seiten haben zwei Siegkarten. Die Decks sind leer und die Hand deines Gegenübers auch, nichts ist verborgen. Finde mit deinen drei Aktionen den Weg auf eine feindliche Basis.",
  goal: "Erobere in diesem Zug eine Basis.",
  cutOff: () => "Der Zug ist vorbei, und keine Basis wurde erobert.",
} satisfies Partly<typeof english>;
