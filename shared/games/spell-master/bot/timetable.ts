import type { Level } from "#shared/engine/game.ts";
import { at, remove } from "#shared/engine/list.ts";
import { type SpellId, TIERS, type Tier } from "../content/card.ts";
import { spellOf } from "../content/spells.ts";
import {
  examRound,
  hasDiploma,
  isOpen,
  LAST_ROUND,
  openTiers,
  SPELLS_PER_TIER,
  validatedIn,
} from "../rounds.ts";
import { totalOf } from "../scoring.ts";
import type { View, Wizard } from "../shapes.ts";
import { moverOf } from "../turn.ts";

/** The lead, in points, at which a `strong` bot would rather end the game than save its years. */
const SAFE_LEAD = 6;

/** The exam that a bot means to hand in on one of its turns. */
export interface Sitting {
  tier: Tier;
  /** Null if it is still to be drawn. */
  spell: SpellId | null;
}

/** A tier for each spell that the diploma lacks, counting one that is handed in as passed. */
function missing(wizard: Wizard): Tier[] {
  const lacking = TIERS.flatMap((tier) =>
    Array<Tier>(Math.max(SPELLS_PER_TIER - validatedIn(wizard, tier).length, 0)).fill(tier),
  );
  if (wizard.handedIn) remove(lacking, spellOf(wizard.handedIn.spell).tier);
  return lacking;
}

/** The round in which this player would finish, with an exam on every turn from this round on. */
function finishingRound(wizard: Wizard, from: number): number {
  const lacking = missing(wizard);
  let round = from;
  for (; lacking.length > 0 && round <= LAST_ROUND; round++) {
    const tier = lacking.find((each) => isOpen(each, examRound(wizard, round)));
    if (tier) remove(lacking, tier);
  }
  return lacking.length > 0 ? LAST_ROUND : Math.min(examRound(wizard, round - 1), LAST_ROUND);
}

function likelyLastRound({ wizards, round, first, turn }: View): number {
  if (wizards.some(hasDiploma)) return round;
  const order = (seat: number): number => (seat - first + wizards.length) % wizards.length;
  const rounds = wizards.map((wizard, seat) =>
    finishingRound(wizard, order(seat) < order(turn) ? round + 1 : round),
  );
  return Math.max(Math.min(...rounds), round);
}

/** The diploma earns nothing but the end of the game, and its spells are the dearest. */
function wantsDiploma(view: View, level: Level): boolean {
  if (level !== "strong") return true;
  const rivals = view.wizards.filter((_, seat) => seat !== view.turn);
  return totalOf(moverOf(view)) >= Math.max(...rivals.map(totalOf)) + SAFE_LEAD;
}

/** The mover's exams, from this turn to what is likely to be the last. */
export function timetable(view: View, level: Level): Sitting[] {
  const wizard = moverOf(view);
  const lacking = wantsDiploma(view, level) ? missing(wizard) : [];
  const hand = view.hand.toSorted((one, other) => spellOf(one).years - spellOf(other).years);
  const heldIn = (tier: Tier): SpellId | undefined => hand.find((id) => spellOf(id).tier === tier);
  const sittings: Sitting[] = [];
  const last = likelyLastRound(view);
  for (let round = view.round; round <= last; round++) {
    const open = openTiers(examRound(wizard, round));
    const stocked = open.filter((tier) => heldIn(tier) || view.pileSizes[tier] > 0);
    const tier = stocked.find((each) => lacking.includes(each)) ?? stocked[0] ?? at(open, 0);
    const spell = heldIn(tier) ?? null;
    remove(lacking, tier);
    if (spell) remove(hand, spell);
    sittings.push({ tier, spell });
  }
  return sittings;
}

export interface Shortage {
  tier: Tier;
  /** In how many turns the card is due. */
  turns: number;
}

/** The cards that a timetable lacks, the most urgent first. */
export function shortages(sittings: readonly Sitting[]): Shortage[] {
  return sittings.flatMap(({ tier, spell }, turns) => (spell ? [] : [{ tier, turns }]));
}

/** The shortages that a card drawn now can still mend. A failed exam has used up this turn. */
export function cardsToDraw(view: View, level: Level): Shortage[] {
  const { phase } = view;
  const spent =
    phase.type === "draw" && phase.cause === "failure" && moverOf(view).level !== "adult";
  return shortages(timetable(view, level)).filter(({ turns }) => turns > 0 || !spent);
}
