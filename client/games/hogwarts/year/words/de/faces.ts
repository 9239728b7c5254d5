import type { Partly } from "#client/ui/area.ts";
import { cardCount, placeName } from "../../../core/names.ts";
import { NOUNS } from "../../../core/nouns.ts";
import type english from "../en/faces.ts";

export default {
  luck: {
    points: ({ amount }) => `${amount < 0 ? "Verliere" : "Erhalte"} ${Math.abs(amount)} Punkte.`,
    life: ({ amount }) => `${amount < 0 ? "Verliere" : "Erhalte"} ${Math.abs(amount)} Leben.`,
    token: ({ token }) => `Erhalte ein Plättchen: ${NOUNS.value[token]}.`,
    draw: ({ deck }) => `Ziehe ${cardCount([deck])}.`,
    gather: ({ place }) => `Geh hierhin: ${placeName(place)}.`,
  },
  faces: {
    exam: (room, points) => `${room}: Halte dort für eine Prüfung mit ${points} Punkten.`,
    everyone: "Für alle!",
    needed: (missions) => `Für deine Mission ${missions}.`,
    floo: "Auf einem Turm: Reise an einen fernen Ort und zurück.",
    portkey: "Auf dem Quidditch-Feld: Reise zum Friedhof und zurück.",
    opening: (life) => `Nimmt sofort ${life} Leben.`,
    strike: (life, first) => `Nimmt ${first ? "vor" : "nach"} jedem Angriff ${life}\u00a0Leben.`,
    immune: (deck) => `Immun gegen jeden Angriff mit ${deck}.`,
    "attack-spell": "Ein Angriffszauber",
    "attack-potion": "Ein Angriffstrank",
    "defence-spell": "Ein Abwehrzauber",
    "defence-potion": "Ein Abwehrtrank",
  },
  powers: {
    dice: ({ dice }) => `Einmal: ${dice} Angriffswürfel mehr für einen ganzen Kampf.`,
    life: ({ life }) => `Einmal: Erhalte im Kampf ${life} Leben.`,
    flee: ({ steps }) => `Einmal: Flieh ${steps} Felder weit aus einem Kampf.`,
    replay: () => "Einmal: Mach einen zweiten Zug.",
    fly: () => "Einmal: Flieg zu einem Feld außerhalb der Schule und zurück.",
  },
  plainObject: "Wird für eine Mission gebraucht.",
} satisfies Partly<typeof english>;
