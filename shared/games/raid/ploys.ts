import type { Chance } from "#shared/engine/chance.ts";
import { at } from "#shared/engine/list.ts";
import { PAIRS } from "./content/decks.ts";
import { PLOYS, type Ploy, type PloyKind, type PloyRule } from "./content/ploys.ts";
import { type BossLevel, strengthOf, temperOf } from "./options.ts";
import { isFit, SPOTS } from "./pairs.ts";
import type { Fight, Intent, PublicState, RaidStep, Spot, State } from "./shapes.ts";

const NO_PLOY: PloyRule = {};

/** What this round's ploy does. */
export function ployRule({ intent }: Fight): PloyRule {
  return intent ? PLOYS[intent.now.kind] : NO_PLOY;
}

function choosePloy(kinds: readonly PloyKind[], recent: Ploy[], chance: Chance): Ploy {
  const kind = chance.pick(kinds.filter((each) => !recent.some((ploy) => ploy.kind === each)));
  return { kind, pair: kind === "aim" ? chance.below(PAIRS) : null };
}

export function freshIntent(now: Ploy, next: Ploy, level: BossLevel): Intent {
  return { now, next, toBreak: PLOYS[now.kind].brokenBy?.[level - 1] ?? null };
}

/** The ploy that was shown as the next one comes into play, and another is shown. */
export function announce(state: State, step: RaidStep): void {
  const kinds = temperOf(state.options)?.ploys;
  if (!kinds || state.mode === "light") return;
  const { intent } = state;
  const now = intent?.next ?? choosePloy(kinds, [], step.chance);
  const next = choosePloy(kinds, intent ? [intent.now, now] : [now], step.chance);
  state.intent = freshIntent(now, next, state.level);
  step.emit({ type: "announced", intent: state.intent });
}

/** Counts damage of the players' turn against a wind-up, and says whether that broke it. */
export function wearDown({ intent, phase }: Fight, amount: number): boolean {
  if (!intent?.toBreak || phase.name === "boss") return false;
  intent.toBreak = Math.max(0, intent.toBreak - amount);
  return intent.toBreak === 0;
}

/** The Boss's attack with which the ploy is to strike a pair's Pokémon in that place, if any. */
export function blowAt(fight: Fight, pair: number, place: "active" | "bench"): number | null {
  const { blow } = ployRule(fight);
  if (!fight.intent || blow?.at !== place || fight.intent.toBreak === 0) return null;
  return (fight.intent.now.pair ?? pair) === pair ? blow.attack : null;
}

export interface Blow extends Spot {
  attack: number;
}

/** Whom the ploy strikes if nothing changes. It spares a Pokémon that is about to come back. */
export function comingBlows(fight: Fight): Blow[] {
  if (!fight.intent || fight.phase.name === "boss") return [];
  return SPOTS.flatMap((spot) => {
    const place = at(fight.pairs, spot.pair).active === spot.slot ? "active" : "bench";
    const attack = blowAt(fight, spot.pair, place);
    return attack !== null && isFit(fight, spot) ? [{ ...spot, attack }] : [];
  });
}

/** The most that one attack does this round. */
export function damageCap(fight: Fight): number {
  return ployRule(fight).cap?.[fight.level - 1] ?? Infinity;
}

/** What an attack that does so much damage costs its Pokémon. No guard or armour lowers it. */
export function backlashOf(fight: PublicState, damage: number): number {
  const { backlash } = ployRule(fight);
  if (!backlash || damage < at(backlash.from, fight.level - 1)) return 0;
  return at(strengthOf(fight.options, fight.level).damage, backlash.attack);
}
