import type { Partly } from "#client/ui/area.ts";
import type english from "../en/resting.ts";

export default {
  resting: {
    title: "Das Online-Spiel macht Pause",
    kept: "Nichts ist verloren: Öffne diesen Link später wieder.",
    meanwhile: "Bis dahin läuft jedes Spiel auf diesem Gerät, gegen Bots oder reihum.",
    bots: "Gegen Bots spielen",
    games: "Spiel auswählen",
  },
} satisfies Partly<typeof english>;
