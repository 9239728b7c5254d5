import type { Condition, Count, Effect, Passive } from "../../effects/effect.ts";
import type { Clause } from "./clause.ts";
import type { Frame, Noun } from "./phrasebook.ts";

/** What a clause needs to know of the attack that it is printed on. */
export interface CardContext {
  damage: number;
  sign?: "+" | "×" | "-";
  /** The names of the card's attacks, as the patterns see them, and the place of this one. */
  attacks: string[];
  /** Their printed numbers. */
  damages: number[];
  index: number;
}

export interface Meaning {
  effects: Effect[];
  /** The printed number is a rate, not a sum to start from. */
  replacesDamage?: boolean;
  /** It says the printed number again, in one case only. */
  restates?: boolean;
}

const PATIENTS = {
  SELF: "self",
  BENCH: "partner",
  TEAM: "both",
  ACTIVE: "active",
  MINE: "neediest",
} as const;

function isFoe(target: Noun | undefined): boolean {
  return target === "BOSS" || target === "FOES";
}

/** "For each of your Pokémon" is once for this one, and once more if its partner stands. */
function counted({ per }: Clause, make: (per: { per?: Count }) => Effect): Meaning {
  if (per === "team") return { effects: [make({}), make({ per: "partner" })] };
  return { effects: [make(per && per !== "boss" && per !== "absent" ? { per } : {})] };
}

function damage(clause: Clause, amount: number): Meaning {
  return amount === 0
    ? { effects: [] }
    : counted(clause, (per) => ({ kind: "damage", amount, ...per }));
}

/** "Does 30 damage" may restate the printed number, replace it or add to it. */
function hit(clause: Clause, context: CardContext, conditional: boolean): Meaning | null {
  const { amount, target, per } = clause;
  if (context.damage === 0 || (clause.also && target) || clause.verb === "place") {
    return damage(clause, amount);
  }
  if (per) {
    const isRate = context.sign === "×" || (amount === context.damage && !conditional);
    return isRate ? { ...damage(clause, amount), replacesDamage: true } : null;
  }
  if (amount === context.damage) return { effects: [], restates: conditional };
  return conditional && !target ? damage(clause, amount - context.damage) : null;
}

function strike(clause: Clause, context: CardContext, conditional: boolean): Meaning | null {
  const { amount, target } = clause;
  if (target === undefined || isFoe(target)) return hit(clause, context, conditional);
  if (target !== "SELF" && target !== "BENCH") return null;
  const kind = target === "SELF" ? "recoil" : "benchDamage";
  return counted(clause, (per) => ({ kind, amount, ...per }));
}

function healing(clause: Clause): Meaning | null {
  const { verb, target = "SELF" } = clause;
  if (!(target in PATIENTS)) return null;
  const who = PATIENTS[target as keyof typeof PATIENTS];
  const amount = verb === "heal" ? clause.amount : verb === "drain" ? "dealt" : "all";
  return counted(clause, (per) => ({ kind: "heal", amount, who, ...per }));
}

function now(clause: Clause, context: CardContext, conditional: boolean): Meaning | null {
  const { verb, amount, base = context.damage } = clause;
  switch (verb) {
    case "hit":
    case "place":
      return strike(clause, context, conditional);
    case "more":
    case "less":
      return base === context.damage ? damage(clause, verb === "more" ? amount : -amount) : null;
    case "instead":
      return clause.per ? null : damage(clause, amount - context.damage);
    case "recoil":
      return counted(clause, (per) => ({ kind: "recoil", amount, ...per }));
    case "heal":
    case "healAll":
    case "drain":
      return healing(clause);
    case "fail":
    case "miss":
    case "switch":
      return clause.per ? null : { effects: [{ kind: verb === "switch" ? verb : "fail" }] };
    case "choose":
    case "use":
      return { effects: [] };
    default:
      return null;
  }
}

function inBossTurn(clause: Clause): Meaning | null {
  const { verb, amount, target } = clause;
  if (verb === "shield" && !clause.per) return { effects: [{ kind: "shield" }] };
  // A guard lies on the Active Pokémon, which is the only one that the Boss hits.
  if (verb === "weaken" || (verb === "guard" && target)) {
    return counted(clause, (per) => ({ kind: verb, amount, ...per }));
  }
  return null;
}

function inNextTurn(clause: Clause, { attacks, damages, index }: CardContext): Meaning | null {
  const { verb, amount, attack, target } = clause;
  const named = typeof attack === "string" ? attacks.indexOf(attack) : index;
  if (verb === "rest" && named === index && !clause.per) {
    return { effects: [{ kind: "rest", what: attack ? "same" : "all" }] };
  }
  if ((verb !== "boost" && verb !== "rebase") || target !== "SELF" || named < 0) return null;
  const gain = verb === "boost" ? amount : amount - (damages[named] ?? 0);
  if (gain <= 0 || (verb === "rebase" && clause.per)) return null;
  return counted(clause, (per) => ({
    kind: "charge",
    amount: gain,
    ...per,
    ...(attack && { attack: named }),
  }));
}

/** The condition in "to each Benched Pokémon that has damage on it". Healing needs none. */
function targetCondition({ damaged, target, verb }: Clause): Condition | undefined {
  if (!damaged || verb === "heal") return undefined;
  return isFoe(target) ? "bossHurt" : "partnerHurt";
}

/** The effects of one clause, or null if the raid has none that does the same. */
export function meaning(
  clause: Clause,
  given: Condition | undefined,
  context: CardContext,
): Meaning | null {
  const own = targetCondition(clause);
  if (own && (given !== undefined || clause.verb === "choose")) return null;
  const when = given ?? own;
  let read: Meaning | null;
  if (clause.timing === "THEIRTURN") read = inBossTurn(clause);
  else if (clause.timing === "NEXTTURN") read = inNextTurn(clause, context);
  else read = now(clause, context, when !== undefined);
  if (!read || when === undefined) return read;
  return { ...read, effects: read.effects.map((effect) => ({ ...effect, when })) };
}

/** What an ability does by itself, under the frames of its sentence. */
export function passiveOf(clause: Clause, frames: readonly Frame[]): Passive | null {
  const { verb, amount, target } = clause;
  if (clause.per || clause.timing || clause.attack || clause.damaged) return null;
  const under = frames.join(" ");
  if (under === "lethal" && verb === "survive") return { kind: "sturdy" };
  if (under === "struck" && verb === "place" && isFoe(target)) return { kind: "thorns", amount };
  if (under !== "" && under !== "active") return null;
  // Only an Active Pokémon hits or is hit, so what it gives while Active, it gives to itself.
  const team = target !== "SELF" && under === "" ? { team: true as const } : {};
  if (verb === "guard") return { kind: "armour", amount, ...team };
  return verb === "boost" ? { kind: "boost", amount, ...team } : null;
}
