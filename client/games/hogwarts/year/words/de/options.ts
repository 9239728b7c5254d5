import type { Partly } from "#client/ui/area.ts";
import { count } from "#client/ui/phrasing.ts";
import { LENIENT_LIFE, LIFE_LIMIT } from "#shared/games/hogwarts/year/options.ts";
import type english from "../en/options.ts";

export default {
  options: {
    length: "Länge",
    lengths: { quick: "Kurz", classic: "Klassisch", long: "Lang" },
    goal: (missions, points) =>
      `Endet bei ${count(missions, "Mission", "Missionen")} und mehr als ${points} Punkten.`,
    best: (rounds) => `Dein Rekord allein: ${count(rounds, "Runde", "Runden")}.`,
    teams: "Wer spielt mit wem?",
    sides: {
      none: ["Alle gegen alle", "Alle haben geheime Missionen und wollen den Hauspokal."],
      solo: ["Allein", "Du gegen das Spiel. Bei 0 Leben ist das Jahr verloren."],
      together: [
        "Alle zusammen",
        "Ein Team teilt Missionen, Gegenstände und Punkte, nach den Erwachsenenregeln.",
      ],
      pairs: ["Zweierteams", "Ab vier Personen, nach den Erwachsenenregeln."],
      threes: ["Dreierteams", "Ab fünf Personen, nach den Erwachsenenregeln."],
    },
    mode: "Regeln",
    modes: {
      "first-cycle": ["Unterstufe", "Zum Einstieg: Eine Mission verlangt nur Gegenstände."],
      adult: [
        "Erwachsene",
        "Missionen verlangen auch Karten, und du musst einmal Quidditch spielen.",
      ],
    },
    auto: [
      "Das Spiel führt die Todesser",
      "Sonst stellt jemand von euch sie auf, und dein nächster Gegner kämpft für sie.",
    ],
    dodge: [
      "Ausweichwürfel untereinander",
      "Auf jeden Treffer folgt ein Würfel, der ihn verdoppeln oder zurückwerfen kann.",
    ],
    corrected: [
      "Genau nach Anleitung",
      "Eine Abwehrkarte kann auf einen Angriff antworten, alle im Team bekommen Missionen, und du stellst dein Quidditch-Team auf.",
    ],
    evenChances: [
      "Gleiche Chancen (Hausregel)",
      "Die letzte Runde wird zu Ende gespielt. Späte Plätze und kleinere Teams starten mit ein paar Punkten.",
    ],
    lifeLimit: [
      `Höchstens ${LIFE_LIMIT} Leben (Hausregel)`,
      "Felder und Ereignisse bringen dich nicht höher, so bleiben große Gegner gefährlich.",
    ],
    lenient: [
      "Milde Kämpfe (Hausregel)",
      `Alle haben ${LENIENT_LIFE} Leben mehr, und eine Niederlage gegen das Spiel kostet keine Karten.`,
    ],
  },
  presets: {
    standard: {
      label: "Ein ganzes Jahr",
      hint: "Drei Missionen, echte Gefahren und Prüfungen, die zählen.",
    },
    gentle: { label: "Sanft", hint: "Ein kurzes Jahr für kleine Kinder, mit milden Kämpfen." },
    printed: { label: "Original", hint: "Das kurze Spiel der Anleitung, ohne Hausregel." },
  },
} satisfies Partly<typeof english>;
