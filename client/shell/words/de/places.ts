import type { Partly } from "#client/ui/area.ts";
import { listOf } from "#client/ui/phrasing.ts";
import type english from "../en/places.ts";

export default {
  myRooms: { title: "Meine Räume", back: "Zurück in diesen Raum" },
  myTables: {
    title: "Meine Tische",
    states: {
      waiting: "Wartet auf Mitspieler",
      yourTurn: "Du bist dran",
      playing: "Läuft",
      finished: "Beendet",
    },
    local: "auf diesem Gerät",
    more: "Alle zeigen",
    forget: (game) => `Diesen Tisch entfernen (${game})`,
    with: (names) => `mit ${names}`,
    sure: "Diese Partie läuft noch. Von diesem Gerät entfernen? Dein Platz bleibt, und auf einem anderen Gerät, das ihn hat, kannst du weiterspielen.",
    noGame: "Ein Spiel, das es hier nicht mehr gibt",
    sureLocal: "Diese Partie läuft noch und ist nur hier gespeichert. Willst du sie löschen?",
  },
  standing: {
    waiting: "Wartet auf Mitspieler",
    canStart: "Alle sind da: Starte die Partie",
    hostStarts: "Die Spielleitung muss noch starten",
    yourTurn: "Du bist dran",
    undoAsked: "Jemand möchte einen Zug zurücknehmen",
    playing: (names) => (names.length === 1 ? `${names[0]} ist dran` : "Die anderen sind dran"),
    standIn: "Ein Bot spielt für dich",
    paused: "Pause, bis jemand zurückkommt",
    resigned: "Du hast aufgegeben",
    won: "Du hast gewonnen",
    othersWon: (names) => `Sieg für ${listOf(names)}`,
    allWon: "Alle haben gewonnen",
    noWinner: "Beendet, ohne Sieg",
    left: (time) => `noch ${time}`,
    rematch: "Revanche angeboten",
  },
} satisfies Partly<typeof english>;
