import type { Partly } from "#client/ui/area.ts";
import type english from "../en/home.ts";

export default {
  home: {
    title: "Brettspiele für die Familie",
    motto: "Setz dich dazu.",
    pitch:
      "Brettspiele für die ganze Familie, einfach per Link. Ohne Konto, auf jedem Handy oder Computer.",
    players: (min, max) => (min === max ? `${min} Spieler` : `${min}–${max} Spieler`),
    age: (age) => `Ab ${age} Jahren`,
    newTable: "Neuer Tisch",
    bots: "Gegen Bots",
    learn: "In 5 Minuten lernen",
    rules: "Regeln",
    daily: "Tagesaufgabe",
    lobby: "Mitspieler finden",
    room: "Raum eröffnen",
    join: "Code eingeben",
    tv: "Am Fernseher spielen",
    replay: "Gespeicherte Partie ansehen",
    // Only with raid.
    embed: "Den Raid-Helfer in deine Website einbauen",
    notice:
      "Ein inoffizielles Fanprojekt, ohne Verbindung zu den Rechteinhabern dieser Spiele und ihrer Welten.",
    icons:
      "Symbole von game-icons.net (CC BY 3.0). Bilder auf Grundlage von Microsofts Fluent Emoji (MIT).",
  },
} satisfies Partly<typeof english>;
