import type { Partly } from "#client/ui/area.ts";
import type english from "../en/options.ts";

export default {
  options: {
    boss: "Boss",
    bosses: {
      drednaw: "Der Boss aus der Anleitung. Gut für den ersten Raid.",
      mossmoth: "Ein Übungsboss von uns, mit langen Angriffsketten.",
      cindrake: "Ein Übungsboss von uns, der hart zuschlägt: ein echter Kampf.",
    },
    custom: "Ein Boss aus dem Editor.",
    level: "Level",
    auto: "Automatisch",
    autoHint: "Das Level ergibt sich aus der Stärke der gewählten Pokémon.",
    light: [
      "Eigene Karten auf dem Tisch",
      "Das Spiel kennt keine Pokémon: Ihr gebt euren Schaden ein.",
    ],
    noPloys:
      "Mit einem Boss aus dem Editor oder eigenen Karten auf dem Tisch gibt es keine Manöver.",
    switches: {
      ploys: [
        "Manöver des Bosses (Hausregel)",
        "In jeder Runde kündigt der Boss an, was er tut, und das Team muss darauf antworten.",
      ],
      mixedTeams: ["Gemischte Teams", "Die fertigen Teams sind zwei Wesen, die einander helfen."],
      hosted: [
        "Die Spielleitung ist Schiri",
        "Sie darf ändern und zurücknehmen, und Bosskarten werden von Hand gezogen.",
      ],
      bossSeat: [
        "Jemand spielt den Boss",
        "Der letzte Platz zieht seine Karten und gewinnt mit ihm.",
      ],
      weakness: [
        "Schwäche und Resistenz",
        "Sie gelten für die Attacken des Bosses. Für Erfahrene.",
      ],
      ignoreText: ["Attackentext ignorieren", "Nur die gedruckte Zahl zählt. Für kleine Kinder."],
    },
  },
  presets: {
    standard: {
      label: "Standard",
      hint: "Gemischte Teams gegen Glutdrako, dessen Manöver ihr durchschauen und kontern müsst (Hausregel).",
    },
    gentle: {
      label: "Sanft",
      hint: "Ab sechs Jahren: ein kurzer Kampf, nur Zahlen auf den Karten und drei Manöver in Bildern (Hausregel).",
    },
    expert: {
      label: "Profi",
      hint: "Moosmotte hat fünf Manöver (Hausregel), und selbst die Bank ist nicht sicher. Gelingt etwa jedes zweite Mal.",
    },
    printed: { label: "Original", hint: "Kamalm aus der Anleitung, ohne Hausregel." },
  },
} satisfies Partly<typeof english>;
