import type { Partly } from "#client/ui/area.ts";
import type english from "../en/options.ts";

export default {
  presets: {
    standard: {
      label: "Standard",
      hint: "Ein Wettlauf, bevor der Turm birst, meist mit Verrat in euren Reihen. Zwei Hausregeln.",
    },
    gentle: {
      label: "Sanft",
      hint: "Für kleine Kinder: eine kurze Partie in einem Turm, der hält, und ohne Verrat.",
    },
    heroic: {
      label: "Heroisch",
      hint: "Das Standardspiel auf einem härteren Plan, gegen größere Wellen. Rechnet mit einer Niederlage.",
    },
    printed: {
      label: "Original",
      hint: "Keine Hausregel. Schnell gewonnen, und Verrat ist selten.",
    },
  },
  option: {
    level: "Stufe",
    printed: "Die Welle aus der Anleitung, auf dem ganzen Spielplan.",
    house: (wave, cost) =>
      `Hausregeln: ein härterer Spielplan, ${wave} Geister mehr pro Welle und ${cost} Punkte pro Truhe.`,
    heroes: "Helden",
    all: "Alle sechs",
    allHint: "Ihr teilt die sechs Helden unter euch auf.",
    one: "Je einer",
    oneHint: "Wer beginnt, entscheidet für fehlende Helden. In kleiner Gruppe sehr schwer.",
    siege: "Die Belagerung (Hausregel)",
    siegeHint: (cost) =>
      `Schaden macht auch Risse in den Turm und stürzt weiße Säulen um. Eine Truhe kostet ${cost} Punkte.`,
    traitor: "Verrat",
    treachery: { never: "Nie", rare: "Selten", likely: "Oft" },
    treacheryHint: {
      never: "Hausregel: Die Besessenheit trifft niemanden.",
      rare: "Wie in der Anleitung: nur wenn die Besessenheit geweckt wird, und 1 von 12 Tafeln ist blau.",
      likely: "Hausregel: Runde 2 beginnt mit Besessenheit, und 1 von 10 Tafeln ist blau.",
    },
    corrected: "Ganz nah an der Anleitung",
    correctedHint:
      "Alle dürfen rasten, der Schütze darf weiter halten, es gibt mehrere Truhen, und nur der Heiler belebt oder erlöst.",
  },
} satisfies Partly<typeof english>;
