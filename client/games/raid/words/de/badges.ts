import type { Partly } from "#client/ui/area.ts";
import type english from "../en/badges.ts";

export default {
  helper: {
    name: "Karten auf den Tisch",
    how: "Starte im Raid-Helfer einen Raid mit echten Karten.",
  },
  night: { name: "Liga-Abend", how: "Leite einen Liga-Abend." },
  setOut: { name: "Aufbruch", how: "Besiege einen Boss der Kampagne." },
  halfway: { name: "Halbzeit", how: "Besiege vier Bosse der Kampagne." },
  campaign: { name: "Am Ziel", how: "Besiege alle acht Bosse der Kampagne." },
} satisfies Partly<typeof english>;
