import { at, sum } from "#shared/engine/list.ts";
import { attackSituation, whyNoAttack } from "../attacks.ts";
import { KNOCK_OUT_LIMIT } from "../damage.ts";
import { type Action, offersChoice } from "../effects/card.ts";
import { tosses } from "../effects/forecast.ts";
import { markTotal } from "../effects/marks.ts";
import { type Impact, nothing, resolve, type Situation } from "../effects/resolve.ts";
import { cardAt, isFit } from "../pairs.ts";
import type { Spot, View } from "../shapes.ts";
import { hitOn, type Stand, standAfter, standAfterBlow, wounded } from "../stands.ts";
import type { Onslaught } from "./onslaughts.ts";

// Everything is valued in points of damage to the Boss.
export const WIN = 100_000;
/** A win that rests on the pairs still to play: above any round, and far below a sure one. */
const ENDING_VALUE = 2000;
const ONCE_A_GAME_COST = 20;

/** What a bot expects of the round, for the pair whose turn it is. */
export interface Outlook {
  view: View;
  pair: number;
  threats: Onslaught[];
  /** What it is worth to come out of the Boss's turn like this. */
  worth(stand: Stand): number;
  /** The chance that the ploy's blow lands, once this pair has done so much damage. */
  blowLands(damage: number): number;
  /** What that blow would cost the other pairs. */
  blowCost: number;
  /** What each point taken off the Boss's attacks saves the other pairs. */
  weakening: number;
  /** The chance that the Boss falls before its turn, once this pair has done so much damage. */
  bossFalls(damage: number): number;
}

/** What the pair can expect to be worth after the Boss's turn. */
function afterTheBoss(outlook: Outlook, stand: Stand, blowLands: boolean): number {
  const { view, pair, threats, worth } = outlook;
  const { active } = stand;
  const struck = blowLands ? standAfterBlow(view, pair, stand) : stand;
  const spared = worth(struck);
  if (struck.hp[active] === 0) return spared;
  const hits = [0, 1, 2].map((attack) => hitOn(view, { pair, slot: active }, struck, attack));
  let value = spared;
  for (const { probability, attacks } of threats) {
    const damage = sum(attacks.map((attack) => at(hits, attack)));
    if (damage > 0) value += probability * (worth(wounded(struck, active, damage)) - spared);
  }
  return value;
}

function impactValue(outlook: Outlook, spot: Spot, impact: Impact, attacks: boolean): number {
  const { view } = outlook;
  const stand = standAfter(view, spot, impact, attacks);
  const falls = stand.hp.filter((left, slot) => left === 0 && isFit(view, { ...spot, slot }));
  if (view.knockOuts + falls.length >= KNOCK_OUT_LIMIT) return -WIN;
  if (view.boss.damage + impact.damage >= view.boss.hp) return WIN;

  const lands = outlook.blowLands(impact.damage);
  let value = impact.damage + markTotal(impact.marks, "weaken") * outlook.weakening;
  if (lands > 0) value += lands * (afterTheBoss(outlook, stand, true) - outlook.blowCost);
  if (lands < 1) value += (1 - lands) * afterTheBoss(outlook, stand, false);
  const over = outlook.bossFalls(impact.damage);
  return over * (impact.damage + ENDING_VALUE) + (1 - over) * value;
}

export function actionValue(
  outlook: Outlook,
  spot: Spot,
  action: Action,
  situation: Situation,
): number {
  let value = action.once ? -ONCE_A_GAME_COST : 0;
  for (const odds of tosses(action.coins)) {
    const impact = resolve(action, situation, odds);
    value += odds.probability * impactValue(outlook, spot, impact, "damage" in action);
  }
  return value;
}

/** What it is worth to end the turn as the pair stands. */
export function idleValue(outlook: Outlook): number {
  const { view, pair } = outlook;
  const slot = at(view.pairs, pair).active;
  return impactValue(outlook, { pair, slot }, nothing(), false);
}

export interface Choice {
  action: Action;
  situation: Situation;
}

/** The attacks that a Pokémon may use this turn, after a retreat if it is on the Bench. */
export function choicesOf(view: View, spot: Spot): Choice[] {
  if (!isFit(view, spot)) return [];
  const { active, spent } = at(view.pairs, spot.pair);
  return cardAt(view, spot).attacks.flatMap((action, index) => {
    const barred =
      active === spot.slot
        ? whyNoAttack(view, spot.pair, index)
        : action.once && spent.includes(action.once);
    if (barred) return [];
    return (offersChoice(action) ? [false, true] : [false]).map((chosen) => {
      return { action, situation: attackSituation(view, spot, index, chosen) };
    });
  });
}

/** The worth of a Pokémon's best attack. */
export function bestAttackValue(outlook: Outlook, slot: number): number {
  const spot = { pair: outlook.pair, slot };
  const values = choicesOf(outlook.view, spot).map(({ action, situation }) =>
    actionValue(outlook, spot, action, situation),
  );
  return Math.max(-WIN, ...values);
}
