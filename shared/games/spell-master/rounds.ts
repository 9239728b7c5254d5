import { type SpellId, TIERS, type Tier } from "./content/card.ts";
import { spellOf } from "./content/spells.ts";
import type { Reason, Wizard } from "./shapes.ts";

export const LAST_ROUND = 9;
export const FIRST_DUEL_ROUND = 4;
export const SPELLS_PER_TIER = 2;

/** The first and last round in which a tier may be sat. */
export const SEASONS: Record<Tier, [number, number]> = {
  beginner: [1, 4],
  intermediate: [4, 7],
  advanced: [6, 9],
};

/** The exams that follow the last round count as part of it. */
export function isOpen(tier: Tier, round: number): boolean {
  const [from, to] = SEASONS[tier];
  return from <= round && Math.min(round, LAST_ROUND) <= to;
}

export const isPast = (tier: Tier, round: number): boolean => round > SEASONS[tier][1];

export const openTiers = (round: number): Tier[] => TIERS.filter((tier) => isOpen(tier, round));

/** The round in which a card handed in now would be sat. */
export const examRound = (wizard: Wizard, round: number): number =>
  wizard.level === "adult" ? round + 1 : round;

/** Why a card from the hand cannot be put forward in that round, or null. */
export function obstacle(wizard: Wizard, spell: SpellId, round: number, fee = 0): Reason | null {
  const { tier, years } = spellOf(spell);
  if (!isOpen(tier, round)) return "tier_closed";
  return years + fee > wizard.years ? "too_few_years" : null;
}

/** The fewest years that this hand needs for an exam, or Infinity if no card's tier will be open. */
export function cheapestExam(wizard: Wizard, hand: readonly SpellId[], round: number): number {
  const open = hand.map(spellOf).filter(({ tier }) => isOpen(tier, examRound(wizard, round)));
  return Math.min(...open.map(({ years }) => years));
}

export const validatedIn = (wizard: Wizard, tier: Tier): SpellId[] =>
  wizard.validated.filter((spell) => spellOf(spell).tier === tier);

export function hasDiploma(wizard: Wizard): boolean {
  return (
    wizard.validated.length >= SPELLS_PER_TIER * TIERS.length &&
    TIERS.every((tier) => validatedIn(wizard, tier).length >= SPELLS_PER_TIER)
  );
}
