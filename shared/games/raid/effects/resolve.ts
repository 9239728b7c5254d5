import type { Chance } from "#shared/engine/chance.ts";
import type { Action } from "./card.ts";
import type { Coins, Condition, Count, Effect, Entry } from "./effect.ts";
import type { Mark } from "./marks.ts";

/** All that a text may ask about. Damage is in points, not counters. */
export interface Situation {
  ownDamage: number;
  /** Null if the pair's other Pokémon is knocked out. */
  partnerDamage: number | null;
  bossDamage: number;
  /** False for an ability used from the Bench. */
  active: boolean;
  /** It came from the Bench this turn. */
  cameIn: boolean;
  /** The player said yes to "you may". */
  chosen: boolean;
  /** The attack's place on its card. */
  index: number;
  /** Added to an attack's damage by cheers, abilities and marks, before `factor`. */
  bonus: number;
  factor: number;
  /** The most damage that gets through to the Boss. */
  cap: number;
}

/** An unhurt team before an unhurt Boss. */
export const FIRST_TURN: Situation = {
  ownDamage: 0,
  partnerDamage: 0,
  bossDamage: 0,
  active: true,
  cameIn: false,
  chosen: false,
  index: 0,
  bonus: 0,
  factor: 1,
  cap: Infinity,
};

export interface Toss {
  heads: number;
  tails: number;
}

/** What an attack or an ability comes to. The rules apply it to the table. */
export interface Impact {
  damage: number;
  recoil: number;
  partnerDamage: number;
  heal: number;
  healPartner: number;
  marks: Mark[];
  switches: boolean;
  failed: boolean;
}

export function nothing(): Impact {
  return {
    damage: 0,
    recoil: 0,
    partnerDamage: 0,
    heal: 0,
    healPartner: 0,
    marks: [],
    switches: false,
    failed: false,
  };
}

/** True for heads. */
export function flip(coins: Coins | undefined, chance: Chance): boolean[] {
  const sides: boolean[] = [];
  if (coins === "untilTails") {
    do sides.push(chance.coin());
    while (sides.at(-1));
  } else {
    while (sides.length < (coins ?? 0)) sides.push(chance.coin());
  }
  return sides;
}

function holds(condition: Condition | undefined, situation: Situation, toss: Toss): boolean {
  switch (condition) {
    case undefined:
      return true;
    case "heads":
    case "tails":
      return toss[condition] > 0;
    case "allHeads":
      return toss.tails === 0;
    case "allTails":
      return toss.heads === 0;
    case "hurt":
      return situation.ownDamage > 0;
    case "unhurt":
      return situation.ownDamage === 0;
    case "partnerHurt":
      return (situation.partnerDamage ?? 0) > 0;
    case "bossHurt":
      return situation.bossDamage > 0;
    case "bossUnhurt":
      return situation.bossDamage === 0;
    case "stayed":
      return !situation.cameIn;
    case "cameIn":
    case "chosen":
      return situation[condition];
    default:
      return toss.heads === condition;
  }
}

function times(count: Count | undefined, situation: Situation, toss: Toss): number {
  switch (count) {
    case undefined:
      return 1;
    case "heads":
    case "tails":
      return toss[count];
    case "ownCounters":
      return Math.floor(situation.ownDamage / 10);
    case "partnerCounters":
      return Math.floor((situation.partnerDamage ?? 0) / 10);
    case "bossCounters":
      return Math.floor(situation.bossDamage / 10);
    case "partner":
      return situation.partnerDamage === null ? 0 : 1;
  }
}

type Healing = Extract<Effect, { kind: "heal" }>;

function addHealing(impact: Impact, healing: Healing, situation: Situation, count: number): void {
  const { ownDamage, active } = situation;
  const partnerDamage = situation.partnerDamage ?? 0;
  const points = (damage: number): number => {
    if (healing.amount === "all") return damage;
    return healing.amount === "dealt" ? impact.damage : healing.amount * count;
  };
  const { who } = healing;
  const self =
    who === "self" ||
    (who === "active" && active) ||
    (who === "neediest" && ownDamage >= partnerDamage);
  if (self || who === "both") impact.heal += points(ownDamage);
  if (!self) impact.healPartner += points(partnerDamage);
}

function addSideEffect(impact: Impact, effect: Effect, situation: Situation, toss: Toss): void {
  const count = times("per" in effect ? effect.per : undefined, situation, toss);
  switch (effect.kind) {
    case "recoil":
      impact.recoil += effect.amount * count;
      break;
    case "benchDamage":
      impact[situation.active ? "partnerDamage" : "recoil"] += effect.amount * count;
      break;
    case "heal":
      addHealing(impact, effect, situation, count);
      break;
    case "guard":
    case "weaken":
      impact.marks.push({ kind: effect.kind, amount: effect.amount * count });
      break;
    case "shield":
      impact.marks.push({ kind: "shield" });
      break;
    case "charge": {
      const only = effect.attack === undefined ? {} : { attack: effect.attack };
      impact.marks.push({ kind: "charge", amount: effect.amount * count, ...only, fresh: true });
      break;
    }
    case "rest": {
      const attack = effect.what === "same" ? situation.index : null;
      impact.marks.push({ kind: "rest", attack, fresh: true });
      break;
    }
    case "switch":
      impact.switches = true;
      break;
  }
}

export function boosted(damage: number, situation: Pick<Situation, "bonus" | "factor">): number {
  return (Math.max(0, damage) + situation.bonus) * situation.factor;
}

/** In "if tails, this attack does nothing and it does 10 to itself", the 10 is still done. */
function failure(action: Action, { when }: Effect, situation: Situation, toss: Toss): Impact {
  const impact = { ...nothing(), failed: true };
  for (const effect of action.effects) {
    if (effect.when === when) addSideEffect(impact, effect, situation, toss);
  }
  return impact;
}

/** Runs a text once its coins have fallen. Damage comes first, since healing may depend on it. */
export function resolve(action: Action, situation: Situation, toss: Toss): Impact {
  const impact = nothing();
  let damage = "damage" in action ? (action.base ?? action.damage) : 0;
  for (const effect of action.effects) {
    if (!holds(effect.when, situation, toss)) continue;
    if (effect.kind === "fail") return failure(action, effect, situation, toss);
    if (effect.kind === "damage") damage += effect.amount * times(effect.per, situation, toss);
  }
  impact.damage = Math.min(situation.cap, boosted(damage, situation));
  for (const effect of action.effects) {
    if (holds(effect.when, situation, toss)) addSideEffect(impact, effect, situation, toss);
  }
  return impact;
}

/** The impact of a result that a player typed in. */
export function entered(entry: Entry, situation: Situation): Impact {
  return {
    ...nothing(),
    damage: Math.min(situation.cap, boosted(entry.damage, situation)),
    recoil: entry.recoil ?? 0,
    partnerDamage: entry.benchDamage ?? 0,
    heal: entry.heal ?? 0,
    healPartner: entry.healPartner ?? 0,
    marks: entry.guard ? [{ kind: "guard", amount: entry.guard }] : [],
  };
}
