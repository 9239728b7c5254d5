import type { Chance } from "#shared/engine/chance.ts";
import { at } from "#shared/engine/list.ts";
import { PAIRS } from "./content/decks.ts";
import { PLOYS, type Ploy, type PloyRule, type Temper } from "./content/ploys.ts";
import { type BossLevel, strengthOf, temperOf } from "./options.ts";
import { hpLeft, isFit, SPOTS } from "./pairs.ts";
import type { Fight, Intent, PublicState, RaidStep, Spot, State } from "./shapes.ts";

const NO_PLOY: PloyRule = {};

/** What this round's ploy does. */
export function ployRule({ intent }: Fight): PloyRule {
  return intent ? PLOYS[intent.now.kind] : NO_PLOY;
}

function choosePloy(
  { ploys, inOrder }: Temper,
  round: number,
  recent: Ploy[],
  chance: Chance,
): Ploy {
  const kind = inOrder
    ? at(ploys, (round - 1) % ploys.length)
    : chance.pick(ploys.filter((each) => !recent.some((ploy) => ploy.kind === each)));
  return { kind, pair: kind === "aim" ? chance.below(PAIRS) : null };
}

export function freshIntent(now: Ploy, next: Ploy, level: BossLevel): Intent {
  return { now, next, toBreak: PLOYS[now.kind].brokenBy?.[level - 1] ?? null };
}

/** The ploy that was shown as the next one comes into play, and another is shown. */
export function announce(state: State, step: RaidStep): void {
  const temper = temperOf(state.options);
  if (!temper || state.mode === "light") return;
  const { intent, round } = state;
  const now = intent?.next ?? choosePloy(temper, round, [], step.chance);
  const next = choosePloy(temper, round + 1, intent ? [intent.now, now] : [now], step.chance);
  state.intent = freshIntent(now, next, state.level);
  step.emit({ type: "announced", intent: state.intent });
}

/** Counts damage of the players' turn against a wind-up, and says whether that broke it. */
export function wearDown({ intent, phase }: Fight, amount: number): boolean {
  if (!intent?.toBreak || phase.name === "boss") return false;
  intent.toBreak = Math.max(0, intent.toBreak - amount);
  return intent.toBreak === 0;
}

/** The Boss's attack with which the ploy is to strike a Pokémon, if its pair stands like this. */
export function blowAt(
  fight: Fight,
  { pair, slot }: Spot,
  { hp, active }: { hp: number[]; active: number },
): number | null {
  const { blow } = ployRule(fight);
  const place = slot === active ? "active" : "bench";
  if (!fight.intent || blow?.at !== place || fight.intent.toBreak === 0) return null;
  if (blow.only === "stronger" && at(hp, slot) <= at(hp, 1 - slot)) return null;
  return (fight.intent.now.pair ?? pair) === pair ? blow.attack : null;
}

export interface Blow extends Spot {
  attack: number;
}

/** Whom the ploy strikes if nothing changes. It spares a Pokémon that is about to come back. */
export function comingBlows(fight: PublicState): Blow[] {
  if (!ployRule(fight).blow || fight.phase.name === "boss") return [];
  return SPOTS.flatMap((spot) => {
    const { active } = at(fight.pairs, spot.pair);
    const attack = blowAt(fight, spot, { hp: hpLeft(fight, spot.pair), active });
    return attack !== null && isFit(fight, spot) ? [{ ...spot, attack }] : [];
  });
}

/** The most that one attack does this round. */
export function damageCap(fight: Fight): number {
  return ployRule(fight).cap?.[fight.level - 1] ?? Infinity;
}

/** What an attack that does so much damage costs its Pokémon. No guard or armour lowers it. */
export function backlashOf(fight: PublicState, damage: number, cameIn: boolean): number {
  const { backlash, sinks } = ployRule(fight);
  const pricked = backlash && damage >= at(backlash.from, fight.level - 1);
  const attack = pricked ? backlash.attack : cameIn ? undefined : sinks;
  return attack === undefined ? 0 : at(strengthOf(fight.options, fight.level).damage, attack);
}
