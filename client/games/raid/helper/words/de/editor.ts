import type { Partly } from "#client/ui/area.ts";
import { RAIDS } from "../../editor/win-rates.tsx";
import type english from "../en/editor.ts";

export default {
  editor: {
    title: "Boss-Editor",
    name: "Name",
    unnamed: "Mein Boss",
    type: "Typ",
    attackName: (number) => `Name von Attacke ${number}`,
    cards: "Max. Karten pro Zug",
    share: "Kämpfen und teilen",
    shareHint:
      "Der Link enthält den ganzen Boss, nur nicht sein Bild. Kein Server speichert etwas davon.",
    mendFirst: (fields) => `Für den Link korrigiere zuerst: ${fields}.`,
    link: "Link zu diesem Boss",
    fight: "Gegen ihn kämpfen",
    print: "Sein Set drucken",
  },
  picture: {
    choose: "Bild wählen",
    change: "Bild ändern",
    remove: "Bild entfernen",
    hint: "Das Bild bleibt auf diesem Gerät und im Druckset. Andere Geräte zeigen unsere Zeichnung.",
    unreadable: (file) =>
      `„${file}“ ist kein Bild, das dieser Browser lesen kann. Wähle ein JPEG, PNG, WebP oder GIF.`,
    notStored:
      "Das Bild ließ sich nicht speichern: Der Speicher dieses Browsers ist voll oder gesperrt. Entferne das Bild eines anderen Bosses, um Platz zu schaffen.",
  },
  winRates: {
    title: "Siegquote",
    team: "Fertiges Team",
    itsLevel: "Level dieses Teams",
    counting: "spielt…",
    method: `So oft gewinnen vernünftige Bots mit diesem Team, bei ${RAIDS} Raids pro Level: auf etwa 5 Prozentpunkte genau.`,
  },
} satisfies Partly<typeof english>;
