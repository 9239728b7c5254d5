import { at } from "#shared/engine/list.ts";
import { damageTaken, holdsOn, LAST_HP } from "./boss-turn.ts";
import type { Action } from "./effects/card.ts";
import { tosses } from "./effects/forecast.ts";
import { type Mark, markTotal } from "./effects/marks.ts";
import { type Impact, resolve, type Situation } from "./effects/resolve.ts";
import { cardAt, hpLeft, isFit } from "./pairs.ts";
import { backlashOf, blowAt } from "./ploys.ts";
import type { PublicState, Spot } from "./shapes.ts";

/** A pair as it may come to be, for the board's forecasts and the bots. No HP is a knock-out. */
export interface Stand {
  hp: number[];
  active: number;
  marks: Mark[];
}

export function standOf(fight: PublicState, pair: number): Stand {
  const { active, marks } = at(fight.pairs, pair);
  return { hp: hpLeft(fight, pair), active, marks };
}

/** Whether a Pokémon that attacks now has come from the Bench this turn. */
function comesIn({ pairs, phase }: PublicState, { pair, slot }: Spot): boolean {
  if (at(pairs, pair).active !== slot) return true;
  return phase.name === "attack" && phase.pair === pair && phase.cameIn;
}

export function wounded(stand: Stand, slot: number, damage: number): Stand {
  if (damage === 0) return stand;
  return { ...stand, hp: stand.hp.with(slot, Math.max(0, at(stand.hp, slot) - damage)) };
}

/** The pair once a text has run. An attack is made from the Active Spot, after a retreat if need be. */
export function standAfter(
  fight: PublicState,
  spot: Spot,
  impact: Impact,
  attacks: boolean,
): Stand {
  const before = standOf(fight, spot.pair);
  const backlash = attacks ? backlashOf(fight, impact.damage, comesIn(fight, spot)) : 0;
  const hp = before.hp.map((left, slot) => {
    if (left === 0) return 0;
    const own = slot === spot.slot;
    const most = cardAt(fight, { pair: spot.pair, slot }).hp;
    const healed = Math.min(most, left + (own ? impact.heal : impact.healPartner));
    return Math.max(0, healed - (own ? impact.recoil + backlash : impact.partnerDamage));
  });
  const active = attacks ? spot.slot : before.active;
  if (impact.switches && !hp.includes(0)) return { hp, active: 1 - active, marks: [] };
  const kept = active === before.active ? before.marks : [];
  return { hp, active, marks: [...kept, ...impact.marks] };
}

/** What one of the Boss's attacks would do to a Pokémon of this stand, if it does not dodge. */
export function hitOn(fight: PublicState, spot: Spot, stand: Stand, attack: number): number {
  const taken = damageTaken(fight, spot, attack, spot.slot === stand.active ? stand.marks : []);
  const damage = Math.max(0, taken - markTotal(stand.marks, "weaken"));
  const left = at(stand.hp, spot.slot);
  return damage >= left && holdsOn(cardAt(fight, spot), left) ? left - LAST_HP : damage;
}

/** The pair once the ploy's blow has landed. */
export function standAfterBlow(fight: PublicState, pair: number, stand: Stand): Stand {
  for (const slot of [0, 1]) {
    const attack = blowAt(fight, { pair, slot }, stand);
    if (attack !== null) return wounded(stand, slot, hitOn(fight, { pair, slot }, stand, attack));
  }
  return stand;
}

/** The Pokémon that the ploy hurts if this attack is used, and the HP that it is left with. */
export interface Toll {
  slot: number;
  left: number;
}

/** The worst that the ploy does to a pair after an attack. A wind-up rests on the whole team. */
export function tollOf(
  fight: PublicState,
  spot: Spot,
  action: Action,
  situation: Situation,
): Toll | null {
  if (!fight.intent || fight.intent.toBreak !== null) return null;
  let worst: Toll | null = null;
  for (const toss of tosses(action.coins)) {
    const impact = resolve(action, situation, toss);
    const stand = standAfter(fight, spot, impact, true);
    const { hp } = standAfterBlow(fight, spot.pair, stand);
    const slot =
      backlashOf(fight, impact.damage, comesIn(fight, spot)) > 0
        ? spot.slot
        : [0, 1].find((each) => blowAt(fight, { ...spot, slot: each }, stand) !== null);
    if (slot === undefined || !isFit(fight, { ...spot, slot })) continue;
    if (!worst || at(hp, slot) < worst.left) worst = { slot, left: at(hp, slot) };
  }
  return worst;
}
