import * as v from "valibot";
import { wholeNumber } from "#shared/engine/schemas.ts";
import type { BossId, Strength } from "./bosses.ts";
import { PAIRS } from "./decks.ts";

export const PLOY_KINDS = [
  "aim",
  "sweep",
  "lowBlow",
  "windUp",
  "spikes",
  "shell",
  "doze",
  "quicksand",
  "eclipse",
] as const;
export type PloyKind = (typeof PLOY_KINDS)[number];

/** `pair` is the one that the Boss takes aim at, and null for every other ploy. */
export const ploy = v.pipe(
  v.strictObject({ kind: v.picklist(PLOY_KINDS), pair: v.nullable(wholeNumber(0, PAIRS - 1)) }),
  v.check(
    ({ kind, pair }) => (kind === "aim") === (pair !== null),
    "The ploy aim names a pair, and no other does",
  ),
);
export type Ploy = v.InferOutput<typeof ploy>;

type ByLevel = readonly [number, number, number];

/** `attack` is one of the Boss's three, from 0. */
export interface PloyRule {
  /** Struck as the Boss's turn begins, before its cards. `only` spares any but the one of a pair with more HP left. */
  blow?: { attack: number; at: "active" | "bench"; only?: "stronger" };
  /** So much damage in the players' turn stops the blow. */
  brokenBy?: ByLevel;
  /** An attack that does `from` or more costs its Pokémon the damage of the Boss's. */
  backlash?: { attack: number; from: ByLevel };
  /** An attack costs its Pokémon the damage of this one of the Boss's, unless it has just come in. */
  sinks?: number;
  /** The most that one attack does. */
  cap?: ByLevel;
  /** The Boss plays no card. */
  idle?: true;
}

export const PLOYS: Record<PloyKind, PloyRule> = {
  aim: { blow: { attack: 2, at: "active" } },
  sweep: { blow: { attack: 1, at: "active" } },
  lowBlow: { blow: { attack: 0, at: "bench" } },
  windUp: { blow: { attack: 2, at: "active" }, brokenBy: [300, 450, 600] },
  spikes: { backlash: { attack: 1, from: [70, 100, 140] } },
  shell: { cap: [40, 50, 80] },
  doze: { idle: true },
  quicksand: { sinks: 1 },
  eclipse: { blow: { attack: 2, at: "active", only: "stronger" } },
};

export interface Temper {
  /** If they are drawn, three at least, since none comes twice in three rounds. */
  ploys: readonly PloyKind[];
  /** They come as listed, round and round, so that they can be learnt. */
  inOrder?: true;
  /** In place of the Boss's own figures, which leave no room for a ploy on top of its cards. */
  levels?: readonly [Strength, Strength, Strength];
}

/** Drednaw's ploys can be read from their pictures alone. */
export const TEMPERS: Record<BossId, Temper> = {
  drednaw: { ploys: ["aim", "sweep", "doze"] },
  mossmoth: {
    ploys: ["aim", "sweep", "lowBlow", "shell", "windUp"],
    levels: [
      { hp: 2200, cards: 3, damage: [20, 40, 70] },
      { hp: 3500, cards: 3, damage: [30, 50, 100] },
      { hp: 4400, cards: 3, damage: [40, 70, 140] },
    ],
  },
  cindrake: {
    ploys: ["aim", "sweep", "windUp", "spikes"],
    levels: [
      { hp: 2200, cards: 2, damage: [20, 40, 80] },
      { hp: 3750, cards: 2, damage: [20, 50, 100] },
      { hp: 4600, cards: 2, damage: [40, 70, 150] },
    ],
  },
};
