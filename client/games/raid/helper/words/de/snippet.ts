import type { Partly } from "#client/ui/area.ts";
import type english from "../en/snippet.ts";

export default {
  snippetPage: {
    title: "Der Raid-Helfer auf deiner Website",
    intro:
      "Füge diese zwei Zeilen in eine beliebige Seite ein. Der Helfer braucht weder Konto noch Cookies und passt sich der Breite an.",
    snippet: "Code zum Einfügen",
    address:
      "Erlaubt deine Website keine Skripte, nutze diese Adresse in einem iframe oder füge sie in einen Editor mit oEmbed ein.",
    addressLabel: "Adresse zum Einbetten",
    preview: "Vorschau",
    open: "Frei wählbar",
    names: { lang: "Sprache", mode: "Modus", boss: "Boss", level: "Level", theme: "Aussehen" },
    name: "Name (freiwillig)",
    nameHint:
      "Er ist der Titel des Raids. Seiten deiner Website mit demselben Namen setzen denselben Kampf fort.",
    ownColour: "Farbe meiner Website nutzen",
    accent: "Akzentfarbe",
    auto: "Wie beim Gast",
    modes: { light: "Einfach", full: "Komplett" },
    themes: { light: "Hell", dark: "Dunkel" },
  },
} satisfies Partly<typeof english>;
