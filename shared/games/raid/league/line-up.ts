// What each child brings to a raid, and what that makes of it by the rulebook's sum.
import { seeded } from "#shared/engine/chance.ts";
import { best, range, sum } from "#shared/engine/list.ts";
import { quietStep } from "#shared/engine/step.ts";
import type { CardId, CardRef } from "../content/cards.ts";
import { PAIRS } from "../content/decks.ts";
import type { Event } from "../events.ts";
import type { BossLevel, Mode, Options } from "../options.ts";
import { play } from "../play.ts";
import { setup } from "../setup.ts";
import type { Position } from "../shapes.ts";
import { levelFor, powerOf, WEAK_TOTAL } from "../teams.ts";
import { positionOf, view } from "../view.ts";
import type { Child } from "./roster.ts";

/** What a child counts for when nobody's attack is known. Four of them make a raid of level 1. */
const USUAL_POWER = 70;

export interface Entrant {
  child: Child;
  /** The highest number on the two cards that will be played. */
  power: number;
  /** Nothing is known of this child's cards, so `power` is the others' average. */
  guessed: boolean;
  /** In full mode, the rulebook's card that stands in for any of theirs that is not known. */
  lent: CardId | null;
}

export interface LineUp {
  entrants: Entrant[];
  /** A raid always has four pairs. Those that no child brings are played in turn, and are like this card. */
  spare: { card: CardId; power: number; pairs: number };
  total: number;
  level: BossLevel;
  /** Under the rulebook's least total: the weakest child, and the attack that would make it up. */
  weak: { name: string; needs: number } | null;
  /** The rulebook asks for pairs of like strength. These others have under half the raid's average. */
  outmatched: string[];
}

/** The card that the rulebook suggests beside Pokémon that hit this hard. */
export function equivalentOf(power: number): CardId {
  if (power < 100) return "thievul";
  return power < 150 ? "drednaw" : "stonjourner";
}

/** A child's strongest attack, as far as it is known. */
export function strongestOf({ slots, attack }: Child): number | null {
  const cards = slots.flatMap(({ card }) => card ?? []);
  if (cards.length === slots.length) return powerOf(cards);
  return cards.length === 0 ? attack : Math.max(attack ?? 0, powerOf(cards));
}

export function entrantsOf(children: readonly Child[], mode: Mode): Entrant[] {
  const known = children.flatMap((child) => strongestOf(child) ?? []);
  const usual = known.length > 0 ? Math.round(sum(known) / known.length / 10) * 10 : USUAL_POWER;
  return children.map((child) => {
    const own = strongestOf(child);
    const cards = child.slots.map(({ card }) => card);
    const lent = mode === "full" && cards.includes(null) ? equivalentOf(own ?? usual) : null;
    const power = lent ? powerOf([...cards, lent]) : (own ?? usual);
    return { child, power, guessed: own === null && !lent, lent };
  });
}

function spareFor(entrants: readonly Entrant[]): LineUp["spare"] {
  const card = equivalentOf(sum(entrants.map(({ power }) => power)) / entrants.length);
  return { card, power: powerOf([card]), pairs: PAIRS - entrants.length };
}

export function totalOf(entrants: readonly Entrant[]): number {
  const { power, pairs } = spareFor(entrants);
  return sum(entrants.map((each) => each.power)) + power * pairs;
}

/** The raid of one to four children. */
export function lineUpOf(entrants: Entrant[]): LineUp {
  const total = totalOf(entrants);
  const { child, power } = best(entrants, (each) => -each.power);
  const weak = total < WEAK_TOTAL ? { name: child.name, needs: power + WEAK_TOTAL - total } : null;
  const outmatched = entrants
    .filter((each) => 2 * PAIRS * each.power < total && each.child.name !== weak?.name)
    .map((each) => each.child.name);
  return { entrants, spare: spareFor(entrants), total, level: levelFor(total), weak, outmatched };
}

/** In full mode, the position once every pair's cards are picked. A weak team goes on regardless. */
export function openingOf({ entrants, spare }: LineUp, options: Options): Position | undefined {
  if (options.mode === "light") return undefined;
  // The piles are no part of a position, so this chance decides nothing.
  const step = quietStep<Event>(seeded("opening"));
  const state = setup(options, 1, step);
  for (const pair of range(PAIRS)) {
    const entrant = entrants[pair];
    const cardIn = (slot: 0 | 1): CardRef =>
      entrant?.child.slots[slot].card ?? entrant?.lent ?? spare.card;
    play(state, 0, { type: "pick", pair, cards: [cardIn(0), cardIn(1)] }, step);
  }
  if (state.phase.name === "warning") play(state, 0, { type: "insist" }, step);
  return positionOf(view(state, null));
}
