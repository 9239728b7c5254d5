import { at, range, sum } from "#shared/engine/list.ts";
import { PAIRS } from "../content/decks.ts";
import { forecast } from "../effects/forecast.ts";
import { canAct, cardAt } from "../pairs.ts";
import { comingBlows } from "../ploys.ts";
import type { View } from "../shapes.ts";
import { type Stand, standAfterBlow, standOf } from "../stands.ts";
import { choicesOf, type Outlook } from "./actions.ts";
import { guessed } from "./onslaughts.ts";

const KNOCK_OUT_COST = 700;
const HP_VALUE = 0.5;
const CHARGE_VALUE = 0.8;
const REST_COST = { all: 60, one: 20 };
/** How far a pair's damage may stray from what is expected of it. */
const DOUBT = 20;

/** What one Pokémon is worth with so many HP left, next to an unhurt one. */
export type Health = (left: number, most: number) => number;

function standWorth(view: View, pair: number, health: Health): (stand: Stand) => number {
  const most = [0, 1].map((slot) => cardAt(view, { pair, slot }).hp);
  return ({ hp, marks }) => {
    let value = health(at(hp, 0), at(most, 0)) + health(at(hp, 1), at(most, 1));
    for (const mark of marks) {
      if (mark.kind === "charge" && mark.fresh) value += mark.amount * CHARGE_VALUE;
      if (mark.kind === "rest" && mark.fresh)
        value -= REST_COST[mark.attack === null ? "all" : "one"];
    }
    return value;
  };
}

/** The damage that a pair can be expected to do this turn, if it thinks of nothing else. */
function firepower(view: View, pair: number): number {
  if (!canAct(at(view.pairs, pair))) return 0;
  const choices = [0, 1].flatMap((slot) => choicesOf(view, { pair, slot }));
  return Math.max(0, ...choices.map(({ action, situation }) => forecast(action, situation).mean));
}

/** The chance that these pairs do so much damage between them. */
export function reach(view: View, pairs: number[]): (needed: number) => number {
  const support = sum(pairs.map((pair) => firepower(view, pair)));
  const doubt = DOUBT * Math.sqrt(pairs.length);
  return (needed) => {
    if (needed <= 0) return 1;
    return support === 0 ? 0 : Math.min(1, Math.max(0, 0.5 + (support - needed) / (2 * doubt)));
  };
}

export function pairsAfter(pair: number): number[] {
  return range(PAIRS).slice(pair + 1);
}

/** `helpers` are the pairs that can still help to break a wind-up. */
export function outlookOf(view: View, pair: number, helpers: number[], health: Health): Outlook {
  const others = comingBlows(view).filter((blow) => blow.pair !== pair);
  const outlook: Outlook = {
    view,
    pair,
    threats: guessed(view),
    worth: standWorth(view, pair, health),
    blowLands: () => 1,
    blowCost: 0,
    weakening: HP_VALUE * (1 + others.length),
    bossFalls: () => 0,
  };
  const toBreak = view.intent?.toBreak;
  if (!toBreak) return outlook;

  const breaks = reach(view, helpers);
  const losses = others.map((blow) => {
    const worth = standWorth(view, blow.pair, health);
    const stand = standOf(view, blow.pair);
    return worth(stand) - worth(standAfterBlow(view, blow.pair, stand));
  });
  return {
    ...outlook,
    blowLands: (damage) => 1 - breaks(toBreak - damage),
    blowCost: sum(losses),
    weakening: HP_VALUE,
  };
}

const plainHealth: Health = (left, most) =>
  left === 0 ? -KNOCK_OUT_COST : (left - most) * HP_VALUE;

/** Answers this round's ploy, and guesses at the Boss's cards. */
export function thisRound(view: View, pair: number): Outlook {
  return outlookOf(view, pair, pairsAfter(pair), plainHealth);
}
