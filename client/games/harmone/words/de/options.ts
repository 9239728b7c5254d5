import type { Partly } from "#client/ui/area.ts";
import { count } from "#client/ui/phrasing.ts";
import type english from "../en/options.ts";

export default {
  options: {
    fixed: "Beide Decks jetzt festlegen",
    fixedHint: "Sonst wählen oder bauen beide ihr Deck geheim am Tisch.",
    deckOf: (seat) => `Deck für Platz ${seat}`,
    own: "Mit eigenen Karten spielen",
    ownHint:
      "Für einen privaten Tisch. Ein Kartensatz ist eine JSON-Datei: Lade unseren herunter, um den Aufbau zu sehen.",
    file: "Datei mit dem Kartensatz",
    example: "Unseren Satz herunterladen",
    back: "Zurück zu den vier Clans",
    loaded: (name, cards) => `Gespielt wird mit „${name}“, ${count(cards, "Karte", "Karten")}.`,
    refused: (problem) => `Dieser Kartensatz wurde nicht geladen. ${problem}`,
  },
} satisfies Partly<typeof english>;
