import type { Partly } from "#client/ui/area.ts";
import type english from "../en/revision.ts";

export default {
  exercise: {
    known: "Den kann ich",
    right: "Perfekt!",
    missed: "Noch nicht: Der kommt bald wieder.",
    next: "Nächster Zauber",
  },
  revision: {
    title: "Zauber üben",
    tracing: "Nur Gesten, ohne Lesen",
    progress: (known, missed) => `Gelernt: ${known} von 20. Zu wiederholen: ${missed}.`,
  },
} satisfies Partly<typeof english>;
