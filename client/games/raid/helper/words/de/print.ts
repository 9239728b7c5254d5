import type { Partly } from "#client/ui/area.ts";
import type english from "../en/print.ts";

export default {
  print: {
    title: "Druckset",
    intro:
      "Neun Blätter, passend für A4 und Letter. Drucke mit 100 % (tatsächliche Größe), einseitig und möglichst auf Karton. Du brauchst außerdem eine Münze.",
    print: "Drucken",
    preview: "Die Blätter",
    limit: (cards) => `Karten pro Zug: bis ${cards}`,
    ours: "Übungsboss",
    bossPlace: "Der Boss",
    bossDeck: "Deck des Bosses",
    discards: "Ablagestapel",
    cheerDeck: "Jubelkarten",
    slot: (number) => `Karte ${number} des Zuges`,
    slotLevels: (levels) => `Level ${levels}`,
    markers: "K.o.-Marken",
    lastMarker: "Mit der vierten ist der Raid verloren.",
    steps: [
      "Kampfunfähig? Zieh eine Jubelkarte, sonst nichts.",
      "Rückzug erlaubt: Tausche deine zwei Pokémon.",
      "Greif an und leg den Schaden auf den Boss.",
    ],
  },
} satisfies Partly<typeof english>;
