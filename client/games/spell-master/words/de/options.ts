import type { Partly } from "#client/ui/area.ts";
import { HONOURS_FEE } from "#shared/games/spell-master/honours.ts";
import type english from "../en/options.ts";

export default {
  presets: {
    standard: {
      label: "Standard",
      hint: "Spart Jahre und lauft um die Medaillen. Mit Hausregeln.",
    },
    gentle: {
      label: "Sanft",
      hint: "Für kleine Kinder: ohne Duell, Uhr und Medaille. Mit Hausregeln.",
    },
    printed: { label: "Original", hint: "Die Anleitung, ohne Hausregel." },
  },
  options: {
    examiner: "Wer prüft?",
    automatic: {
      label: "Automat",
      hint: "Tippe und zeichne deine Antworten: Sie werden sofort benotet.",
    },
    jury: {
      label: "Jury",
      hint: "Im selben Zimmer oder per Videoanruf: Du sprichst und machst vor, die anderen stimmen ab.",
    },
    honours: {
      label: "Medaillen (Hausregel)",
      hint: `Unter einer Medaille darf eine Prüfung ${HONOURS_FEE} Jahre mehr kosten und bringt mehr Punkte.`,
    },
    finishRound: {
      label: "Runde zu Ende spielen (Hausregel)",
      hint: "Hat jemand den sechsten Zauber, bekommen trotzdem alle gleich viele Züge.",
    },
    truce: { label: "Keine Duelle (Hausregel)", hint: "Ihr teilt euch ein Feld in Frieden." },
    corrected: {
      label: "Strenge Noten",
      hint: "Ein Duell gewinnt nur eine Antwort, die besteht. Erwachsene brauchen im zweiten Versuch drei Merkmale.",
    },
  },
} satisfies Partly<typeof english>;
