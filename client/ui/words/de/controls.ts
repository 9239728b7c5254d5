import type { Partly } from "../../area.ts";
import type english from "../en/controls.ts";

export default {
  close: "Schließen",
  notices: {
    loading: "Der Tisch wird gedeckt…",
    home: "Alle Spiele ansehen",
    lost: "Hier ist nichts",
    lostText: "Vielleicht ist der Link unvollständig.",
    outdated: "Diese Seite ließ sich nicht laden",
    outdatedText:
      "Vielleicht bist du offline, oder Tablée wurde aktualisiert. Deine Partien sind sicher.",
    broken: "Auf dieser Seite ging etwas schief",
    brokenText: "Deine Partien sind sicher. Lade neu, um weiterzuspielen.",
    reload: "Neu laden",
  },
  phrasing: {
    conjunction: "und",
    disjunction: "oder",
    decimalMark: ",",
    percent: (number) => `${number}\u00a0%`,
  },
  noLanguage: "Diese Sprache ließ sich nicht laden. Versuch es noch mal, wenn du online bist.",
  myPage: "Meine Seite",
  settingsTitle: "Einstellungen",
  siteLinks: { parents: "Für Eltern", privacy: "Datenschutz" },
} satisfies Partly<typeof english>;
