import { named } from "./name.ts";
import type { Sheet } from "./sheet.ts";

export const DEATH_EATERS = {
  lucius: {
    name: named("Lucius Malefoy", "Lucius Malfoy"),
    house: "slytherin",
    life: 6,
    resistance: 4,
    dice: 3,
    cards: { spell: 1, potion: 1, book: 0 },
    movement: { type: "bonus", steps: 1 },
    combat: { type: "warded", amount: 1 },
  },
  bellatrix: {
    name: named("Bellatrix Lestrange"),
    house: "slytherin",
    life: 5,
    resistance: 4,
    dice: 3,
    cards: { spell: 2, potion: 0, book: 0 },
    movement: { type: "bonus", steps: 2 },
    combat: { type: "fury", amount: 1 },
  },
  greyback: {
    name: named("Fenrir Greyback"),
    house: "slytherin",
    life: 6,
    resistance: 3,
    dice: 4,
    cards: { spell: 0, potion: 1, book: 0 },
    movement: { type: "minimum", steps: 4 },
    combat: { type: "drain", amount: 1 },
  },
  dolohov: {
    name: named("Antonin Dolohov"),
    house: "slytherin",
    life: 5,
    resistance: 3,
    dice: 3,
    cards: { spell: 1, potion: 0, book: 0 },
    movement: { type: "stretch", steps: 2 },
    combat: { type: "pierce", amount: 1 },
  },
  yaxley: {
    name: named("Corban Yaxley"),
    house: "slytherin",
    life: 5,
    resistance: 4,
    dice: 3,
    cards: { spell: 1, potion: 1, book: 0 },
    movement: { type: "shorten", steps: 2 },
    combat: { type: "relentless", amount: 1 },
  },
} satisfies Record<string, Sheet>;

/** The two who seek objects of their own, and so never guard a tower in the school year. */
export const DARK_LORDS = {
  pettigrew: {
    name: named("Peter Pettigrow", "Peter Pettigrew"),
    house: "slytherin",
    life: 5,
    resistance: 3,
    dice: 3,
    cards: { spell: 1, potion: 1, book: 0 },
    movement: { type: "stretch", steps: 4 },
    combat: { type: "wary" },
  },
  voldemort: {
    name: named("Lord Voldemort"),
    house: "slytherin",
    life: 7,
    resistance: 5,
    dice: 4,
    cards: { spell: 2, potion: 1, book: 0 },
    movement: { type: "doubles", steps: 3 },
    combat: { type: "sixes", amount: 2 },
  },
} satisfies Record<string, Sheet>;
