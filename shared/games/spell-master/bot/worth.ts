import type { Level, Seat } from "#shared/engine/game.ts";
import { at } from "#shared/engine/list.ts";
import type { SpellId, Tier } from "../content/card.ts";
import { spellOf } from "../content/spells.ts";
import { duelPoints } from "../duel.ts";
import { HONOURS_FEE } from "../honours.ts";
import { examRound, isOpen } from "../rounds.ts";
import type { View, Wizard } from "../shapes.ts";
import { moverOf } from "../turn.ts";
import { type Sitting, shortages } from "./timetable.ts";

// What things are worth to a bot, in points of mastery.
const EXAM = 3.2;
const NEEDED_CARD = 2.2;
const SPARE_CARD = 0.1;
/** Against sitting a card that the timetable has not set for this turn. */
const OFF_TIMETABLE = 0.8;
/** A year without which a coming exam may be missed. */
const NEEDED_YEAR = 0.38;
const YEAR_FOR_HONOURS = 0.3;
const SPARE_YEAR = 0.08;
const LEFTOVER_YEAR = 0.01;
/** The years that a turn is counted on to bring. */
const INCOME = 7;

const DEAREST: Record<Tier, number> = { beginner: 3, intermediate: 7, advanced: 10 };

/** A card still to be drawn is taken to cost as much as its tier can. */
const priceOf = ({ tier, spell }: Sitting): number =>
  spell ? spellOf(spell).years : DEAREST[tier];

/** The worth of the years that are left when this turn ends. */
export function savingsWorth(view: View, [, ...later]: Sitting[]): (years: number) => number {
  if (later.length === 0) return (years) => years * LEFTOVER_YEAR;
  const toSave = (fee: number): number =>
    later.reduceRight((after, next) => Math.max(after + priceOf(next) + fee - INCOME, 0), 0);
  const [needed, useful] = [toSave(0), toSave(view.options.honours ? HONOURS_FEE : 0)];
  return (years) =>
    years * SPARE_YEAR +
    Math.min(years, useful) * (YEAR_FOR_HONOURS - SPARE_YEAR) +
    Math.min(years, needed) * (NEEDED_YEAR - YEAR_FOR_HONOURS);
}

/** The worth of the first card drawn this turn, of the second, and so on. */
export function cardWorth(sittings: Sitting[]): (drawn: number) => number {
  const lacking = shortages(sittings);
  return (drawn) => {
    const turns = lacking[drawn]?.turns;
    if (turns === undefined) return SPARE_CARD;
    // A card for this very turn shows its worth in the exam that it allows.
    return turns === 0 ? SPARE_CARD : NEEDED_CARD / (turns + 1);
  };
}

/** An exam that could end this turn. `spell` is null for a card that must first be drawn. */
export interface Prospect {
  spell: SpellId | null;
  price: number;
  worth: number;
}

export function prospects(view: View, sittings: Sitting[]): Prospect[] {
  const now = at(sittings, 0);
  const round = examRound(moverOf(view), view.round);
  const held = view.hand
    .map(spellOf)
    .filter(({ tier }) => isOpen(tier, round))
    .map(({ id, tier, years }) => ({
      spell: id,
      price: years,
      worth: tier === now.tier || sittings.length === 1 ? EXAM : EXAM - OFF_TIMETABLE,
    }));
  if (now.spell || view.pileSizes[now.tier] === 0) return held;
  return [...held, { spell: null, price: priceOf(now), worth: EXAM }];
}

/** The fewest years with which a player can duel, given these cards of their hand. */
export function duelPrice(wizard: Wizard, hand: readonly SpellId[], round: number): number {
  const open = hand.filter((spell) => isOpen(spellOf(spell).tier, round));
  return Math.min(...[...wizard.validated, ...open].map((spell) => spellOf(spell).years));
}

/** The points of an average exam, drawn towards 3 while there have been few. */
function form({ points, honours, validated }: Wizard): number {
  return (points.exams - honours + 3) / (validated.length + 1);
}

/** A `strong` bot weighs a rival by their marks and their years. A normal one looks for no duel. */
export function duelWorth(view: View, level: Level, rival: Seat, armed: boolean): number {
  const prize = duelPoints(view.round);
  if (!armed) return -prize / 2;
  if (level !== "strong") return 0;
  const other = at(view.wizards, rival);
  if (other.years < duelPrice(other, [], view.round)) return prize;
  const odds = Math.min(Math.max(0.5 + (form(moverOf(view)) - form(other)) / 2, 0.1), 0.9);
  // The more rivals there are, the less it matters what one of them wins.
  return prize * (odds - (1 - odds) / (view.wizards.length - 1));
}
