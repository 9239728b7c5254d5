import type { Partly } from "#client/ui/area.ts";
import type english from "../en/places.ts";

export default {
  myRooms: { title: "Meine Räume", back: "Zurück in diesen Raum" },
  myTables: {
    title: "Meine Tische",
    states: {
      waiting: "Wartet auf Mitspieler",
      yourTurn: "Du bist dran",
      playing: "Jemand anderes ist dran",
      finished: "Beendet",
    },
    local: "auf diesem Gerät",
    more: "Alle zeigen",
    forget: (game) => `Diesen Tisch entfernen (${game})`,
    sure: "Diese Partie läuft noch. Willst du sie entfernen und deinen Platz verlieren?",
  },
} satisfies Partly<typeof english>;
