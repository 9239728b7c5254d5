import { HEAD_START } from "#shared/games/hogwarts/voldemort/content/limits.ts";

export default {
  presets: {
    standard: { label: "Standard", hint: "Three heroes against the dark side, however many play." },
    "one-hero": {
      label: "One hero each",
      hint: "A single pawn to look after. A small team gets a head start.",
    },
    printed: {
      label: "As printed",
      hint: "The rulebook, with no house rule. Hard on fewer than three heroes.",
    },
  },

  fields: {
    corrected: {
      label: "Closer to the rulebook",
      hint: "A defence card can answer an attack. A go is the dice or one card. The start is no refuge. The fang and the sword may lie far away.",
    },
    allHeroes: {
      label: "Always three heroes (house rule)",
      hint: "With fewer than four players, Harry’s player also plays the heroes nobody chose.",
    },
    headStart: {
      label: "Head start (house rule)",
      hint: `For each absent hero, ${HEAD_START.horcruxes} Horcruxes are already destroyed and the others have ${HEAD_START.life} more life.`,
    },
    countdowns: {
      label: "Countdowns (house rule)",
      hint: "Neither the return nor the last meeting can be put off for ever.",
    },
  },
};
