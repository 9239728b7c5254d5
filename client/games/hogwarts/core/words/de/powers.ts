import type { Partly } from "#client/ui/area.ts";
import { count } from "#client/ui/phrasing.ts";
import { NOUNS } from "../../nouns.ts";
import type english from "../en/powers.ts";

const squares = (steps: number): string => count(steps, "Feld", "Felder");

export default {
  movement: {
    stretch: ({ steps }) => `Darf bis zu ${squares(steps)} weiter gehen.`,
    shorten: ({ steps }) => `Darf bis zu ${squares(steps)} früher anhalten.`,
    bonus: ({ steps }) => `Geht immer ${squares(steps)} weiter.`,
    minimum: ({ steps }) => `Ein Wurf unter ${steps} zählt als ${steps}.`,
    doubles: ({ steps }) => `Darf bei einem Pasch bis zu ${squares(steps)} weiter gehen.`,
    ones: ({ steps }) => `Eine gewürfelte 1 zählt als ${steps}.`,
    stop: ({ on }) => `Darf auf jedem Feld „${NOUNS.value[on]}“ früher anhalten.`,
  },
  combat: {
    sixes: ({ amount }) => `Jede 6 macht ${amount + 1} Treffer.`,
    mastery: ({ deck, amount }) =>
      `Ein Angriff mit ${NOUNS.value[deck]} nimmt ${amount} Leben mehr.`,
    reroll: () => "Würfelt jede 1 einmal neu.",
    opening: ({ amount }) => `${amount} Würfel mehr beim ersten Wurf.`,
    cornered: ({ life, amount }) => `${amount} Würfel mehr bei höchstens ${life} Leben.`,
    serene: ({ amount }) => `Erhält ${amount} Leben nach einem Wurf ohne Treffer.`,
    mending: ({ amount }) => `Heilkarten geben ${amount} Leben mehr.`,
    warded: ({ amount }) => `Verliert durch Angriffskarten ${amount} Leben weniger.`,
    fury: ({ amount }) => `Ein Wurf, der trifft, macht ${amount} Treffer mehr.`,
    drain: ({ amount }) => `Erhält ${amount} Leben nach einem Wurf, der trifft.`,
    pierce: ({ amount }) => `Der Widerstand des Ziels zählt ${amount} weniger.`,
    relentless: ({ amount }) => `Jeder Wurf macht mindestens ${amount} Treffer.`,
    wary: () => "Vor dem ersten Angriff eines Kampfes geschützt.",
  },
  effects: {
    damage: ({ amount }) => `Angriff: Nimmt ${amount} Leben, statt deiner Würfel.`,
    heal: ({ amount }) => `Abwehr: Erhalte ${amount} Leben, dann greif an.`,
    shield: () => "Abwehr: Stoppt den nächsten Angriff auf dich.",
    search: () => "Nimm eine Karte deiner Wahl aus dem Stapel dieser Karte.",
    summon: () => "Vor dem Würfeln: Nimm einen Gegenstand, außer von fernen Orten.",
    unlock: () => "Vor dem Würfeln: Geh in ein beliebiges Klassenzimmer.",
    forget: () => "Vor dem Würfeln: Ein Gegner verliert eine zufällige Karte.",
  },
} satisfies Partly<typeof english>;
