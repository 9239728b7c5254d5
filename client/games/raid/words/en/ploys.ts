import type { PloyKind } from "#shared/games/raid/content/ploys.ts";
import type { Mention } from "../../narration/names.ts";

/** `limit` is the damage that breaks a wind-up, wakes the spikes, or gets through the shell. */
interface Figures {
  damage: number;
  limit: number;
  /** From 1. Null on the rules page. */
  pair: Mention | null;
}

interface PloyWords {
  name: string;
  text(figures: Figures): string;
  answer: string;
}

const ploys: Record<PloyKind, PloyWords> = {
  aim: {
    name: "Taking aim",
    text: ({ damage, pair }) =>
      `It will do ${damage} to ${pair?.owner ?? "one pair’s"} Active Pokémon.`,
    answer: "Guard, or bring in the sturdier Pokémon.",
  },
  sweep: {
    name: "Sweep",
    text: ({ damage }) => `It will do ${damage} to every Active Pokémon.`,
    answer: "Shelter the hurt on the Bench.",
  },
  lowBlow: {
    name: "Low blow",
    text: ({ damage }) => `It will do ${damage} to every benched Pokémon.`,
    answer: "The Bench is no shelter: heal whoever is on it, or bring them in.",
  },
  windUp: {
    name: "Wind-up",
    text: ({ damage, limit }) => `Do ${limit} this turn, or every Active Pokémon takes ${damage}.`,
    answer: "Hit hard, all together. A charge made the round before helps.",
  },
  spikes: {
    name: "Spikes",
    text: ({ damage, limit }) => `An attack of ${limit} or more costs its Pokémon ${damage} HP.`,
    answer: "Use a smaller attack, unless your Pokémon can spare the HP.",
  },
  shell: {
    name: "Cocoon",
    text: ({ limit }) => `No attack does more than ${limit} this turn.`,
    answer: "Big attacks are wasted: heal, guard or charge.",
  },
  quicksand: {
    name: "Quicksand",
    text: ({ damage }) => `A Pokémon that attacks without having just come in loses ${damage} HP.`,
    answer: "Retreat first, then attack with the one that comes in.",
  },
  eclipse: {
    name: "Eclipse",
    text: ({ damage }) =>
      `It will do ${damage} to every Active Pokémon with more HP left than its partner.`,
    answer: "End the turn with the weaker Pokémon in front.",
  },
  doze: {
    name: "Doze",
    text: () => "It will not attack this round.",
    answer: "Even a hurt Pokémon is safe: use your biggest attack.",
  },
};

export default {
  ploys,
};
