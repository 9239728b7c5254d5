import type { Partly } from "#client/ui/area.ts";
import { HEAD_START } from "#shared/games/hogwarts/voldemort/content/limits.ts";
import type english from "../en/options.ts";

export default {
  presets: {
    standard: {
      label: "Standard",
      hint: "Drei Helden gegen die dunkle Seite, egal wie viele mitspielen.",
    },
    "one-hero": {
      label: "Je ein Held",
      hint: "Du führst nur eine Figur. Ein kleines Team bekommt einen Vorsprung.",
    },
    printed: {
      label: "Original",
      hint: "Die Anleitung, ohne Hausregel. Schwer mit weniger als drei Helden.",
    },
  },
  fields: {
    corrected: {
      label: "Näher an der Anleitung",
      hint: "Eine Abwehrkarte kann auf einen Angriff antworten. Du würfelst oder spielst eine Karte. Der Start bietet keinen Schutz. Zahn und Schwert können weit weg liegen.",
    },
    allHeroes: {
      label: "Immer drei Helden (Hausregel)",
      hint: "Seid ihr weniger als vier, führt, wer Harry spielt, auch die übrigen Helden.",
    },
    headStart: {
      label: "Vorsprung (Hausregel)",
      hint: `Pro fehlendem Helden sind ${HEAD_START.horcruxes} Horkruxe schon zerstört, und die anderen Helden haben ${HEAD_START.life} Leben mehr.`,
    },
    countdowns: {
      label: "Countdowns (Hausregel)",
      hint: "Weder die Rückkehr noch die letzte Begegnung lässt sich ewig aufschieben.",
    },
  },
} satisfies Partly<typeof english>;
