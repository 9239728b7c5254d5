import type { Partly } from "#client/ui/area.ts";
import { count } from "#client/ui/phrasing.ts";
import type english from "../en/review.ts";

export default {
  measure: "Hauspunkte",
  feats: {
    missions: (total) => `${count(total, "Mission", "Missionen")} erfüllt`,
    bouts: (total) => `${total}-mal Beute gemacht`,
    exams: (total) => `${count(total, "Prüfung", "Prüfungen")} bestanden`,
    damage: (total) => `${total} Schaden gemacht`,
    magic: (total) => `${count(total, "Zauber oder Trank", "Zauber und Tränke")} benutzt`,
    objects: (total) => `${count(total, "Gegenstand", "Gegenstände")} gefunden`,
    trips: (total) => `${count(total, "magische Reise", "magische Reisen")} gemacht`,
    cards: (total) => `${count(total, "Karte", "Karten")} gezogen`,
    steps: (total) => `${count(total, "Feld", "Felder")} gegangen`,
  },
} satisfies Partly<typeof english>;
