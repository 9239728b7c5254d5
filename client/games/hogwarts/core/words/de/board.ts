import type { Partly } from "#client/ui/area.ts";
import { count } from "#client/ui/phrasing.ts";
import type english from "../en/board.ts";

export default {
  chooser: { back: "Zurück" },
  fightScene: {
    hits: "Treffer",
    shielded: "Geschützt",
    threat: ({ damage, dodged }) =>
      dodged ? count(damage, "Treffer droht", "Treffer drohen") : `${damage} Leben in Gefahr`,
  },
  inkMap: {
    map: "Plan von Hogwarts",
    closer: "Vergrößern",
    further: "Verkleinern",
    whole: "Ganzer Plan",
  },
  squareWords: {
    rosette: "Rosette",
    bridge: "Brücke",
    square: (noun) => `Feld „${noun}“`,
    near: (name, place) => `${name} (Nähe: ${place})`,
    draw: (cards) => `Ziehe ${cards}.`,
    gain: (life) => `Erhalte ${life} Leben.`,
    passage: (to, cost) => `Geheimgang: ${to} (${cost ? "ein Schritt" : "gratis"}).`,
  },
  table: {
    toWin: (chance) => `${chance} Siegchance`,
    previous: "Voriges Feld",
    next: "Nächstes Feld",
  },
} satisfies Partly<typeof english>;
