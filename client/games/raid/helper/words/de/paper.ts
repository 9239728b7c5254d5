import type { Partly } from "#client/ui/area.ts";
import type english from "../en/paper.ts";

export default {
  ownMargins:
    "Diese Safari-Version fügt eigene Ränder hinzu, deshalb werden die Blätter etwas kleiner gedruckt. Für die echte Größe nimm Safari ab 18.2 (iOS 18.2) oder einen anderen Browser auf einem Computer.",
} satisfies Partly<typeof english>;
