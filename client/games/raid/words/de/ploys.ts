import type { Partly } from "#client/ui/area.ts";
import type english from "../en/ploys.ts";

export default {
  ploys: {
    aim: {
      name: "Im Visier",
      text: ({ damage, pair }) =>
        `${damage} Schaden für das Aktive Pokémon ${pair?.owner ?? "eines Paares"}.`,
      answer: "Geh in Deckung oder wechsle das robustere Pokémon ein.",
    },
    sweep: {
      name: "Rundschlag",
      text: ({ damage }) => `${damage} Schaden für jedes Aktive Pokémon.`,
      answer: "Bring Verletzte auf der Bank in Sicherheit.",
    },
    lowBlow: {
      name: "Tiefschlag",
      text: ({ damage }) => `${damage} Schaden für jedes Pokémon auf der Bank.`,
      answer: "Die Bank schützt nicht: Heile dein Pokémon dort oder wechsle es ein.",
    },
    windUp: {
      name: "Ausholen",
      text: ({ damage, limit }) =>
        `Macht jetzt ${limit}, sonst erleidet jedes Aktive Pokémon ${damage}.`,
      answer: "Schlagt alle zusammen hart zu. Aufladen in der Runde davor hilft.",
    },
    spikes: {
      name: "Stacheln",
      text: ({ damage, limit }) => `Eine Attacke ab ${limit} kostet ihr Pokémon ${damage}\u00a0KP.`,
      answer: "Nimm eine kleinere Attacke, außer dein Pokémon hat KP übrig.",
    },
    shell: {
      name: "Kokon",
      text: ({ limit }) => `Keine Attacke macht in diesem Zug mehr als ${limit}.`,
      answer: "Große Attacken verpuffen: Heile, geh in Deckung oder lade auf.",
    },
    doze: {
      name: "Dösen",
      text: () => "Der Boss greift in dieser Runde nicht an.",
      answer: "Auch Verletzte sind sicher: Nimm deine stärkste Attacke.",
    },
    quicksand: {
      name: "Treibsand",
      text: ({ damage }) =>
        `Wer angreift, ohne frisch eingewechselt zu sein, verliert ${damage}\u00a0KP.`,
      answer: "Erst der Rückzug, dann greift das eingewechselte Pokémon an.",
    },
    eclipse: {
      name: "Finsternis",
      text: ({ damage }) =>
        `${damage} Schaden für jedes Aktive Pokémon mit mehr KP als sein Partner.`,
      answer: "Beende den Zug mit dem schwächeren Pokémon vorn.",
    },
  },
} satisfies Partly<typeof english>;
