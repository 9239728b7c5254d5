import type { Refused } from "#shared/engine/game.ts";
import { refuse } from "#shared/engine/game.ts";
import { at } from "#shared/engine/list.ts";
import { cheerBonus } from "./cheers.ts";
import { damageBoss, ending, heal, hurt } from "./damage.ts";
import { type Action, MOST_ABILITIES, offersChoice } from "./effects/card.ts";
import type { Entry } from "./effects/effect.ts";
import { chargeOn, isResting } from "./effects/marks.ts";
import { passiveTotal } from "./effects/passives.ts";
import { entered, flip, type Impact, resolve, type Situation } from "./effects/resolve.ts";
import type { MoveOf } from "./move.ts";
import { activeSpot, cardAt, isFit, partnerCard, partnerSpot, pokemonAt } from "./pairs.ts";
import { backlashOf, damageCap } from "./ploys.ts";
import type { AttackPhase, PublicState, RaidStep, Reason, Spot, State } from "./shapes.ts";

interface Answers {
  chosen?: true;
  result?: Entry;
}

function abilityKey(slot: number, ability: number): number {
  return slot * MOST_ABILITIES + ability;
}

export function whyNoRetreat(fight: PublicState, phase: AttackPhase): Reason | null {
  if (phase.retreated) return "already_retreated";
  return isFit(fight, partnerSpot(activeSpot(fight, phase.pair))) ? null : "bench_down";
}

export function whyNoAttack(fight: PublicState, pair: number, index: number): Reason | null {
  const attack = cardAt(fight, activeSpot(fight, pair)).attacks[index];
  if (!attack) return "no_such_action";
  const { marks, spent } = at(fight.pairs, pair);
  if (attack.once && spent.includes(attack.once)) return "once_a_game";
  return isResting(marks, index) ? "resting" : null;
}

export function whyNoAbility(
  fight: PublicState,
  phase: AttackPhase,
  slot: number,
  index: number,
): Reason | null {
  const spot = { pair: phase.pair, slot };
  const ability = cardAt(fight, spot).abilities[index];
  if (!ability || (ability.handling !== "manual" && ability.effects.length === 0)) {
    return "no_such_action";
  }
  if (!isFit(fight, spot)) return "bench_down";
  const { active, spent } = at(fight.pairs, phase.pair);
  if (ability.once && spent.includes(ability.once)) return "once_a_game";
  if (phase.used.includes(abilityKey(slot, index))) return "once_a_turn";
  return ability.from && (ability.from === "active") !== (slot === active) ? "wrong_place" : null;
}

export function canAttack(fight: PublicState, pair: number): boolean {
  const { attacks } = cardAt(fight, activeSpot(fight, pair));
  return attacks.some((_, index) => whyNoAttack(fight, pair, index) === null);
}

function whyNotAnswered(action: Action, { chosen, result }: Answers): Reason | null {
  if (action.handling === "manual" && !result) return "needs_result";
  if (action.handling !== "manual" && result) return "takes_no_result";
  return chosen && !offersChoice(action) ? "no_choice" : null;
}

/** What an ability's text sees. Bonuses are for attacks alone. */
export function abilitySituation(fight: PublicState, spot: Spot, chosen: boolean): Situation {
  const { phase } = fight;
  const partner = pokemonAt(fight, partnerSpot(spot));
  const active = at(fight.pairs, spot.pair).active === spot.slot;
  const itsTurn = phase.name === "attack" && phase.pair === spot.pair;
  return {
    ownDamage: pokemonAt(fight, spot).damage,
    partnerDamage: partner.status === "fit" ? partner.damage : null,
    bossDamage: fight.boss.damage,
    active,
    cameIn: active && itsTurn && phase.cameIn,
    chosen,
    index: 0,
    bonus: 0,
    factor: 1,
    cap: Infinity,
  };
}

/** What an attack's text sees. A benched Pokémon's is what it would see after a retreat. */
export function attackSituation(
  fight: PublicState,
  spot: Spot,
  index: number,
  chosen: boolean,
): Situation {
  const situation = abilitySituation(fight, spot, chosen);
  const { bonus, factor } = cheerBonus(fight, spot.pair);
  const charge = situation.active ? chargeOn(at(fight.pairs, spot.pair).marks, index) : 0;
  const boost = passiveTotal("boost", cardAt(fight, spot), partnerCard(fight, spot));
  situation.cameIn ||= !situation.active;
  situation.active = true;
  situation.index = index;
  situation.bonus = bonus + charge + boost;
  situation.factor = factor;
  situation.cap = damageCap(fight);
  return situation;
}

function switchPlaces(state: State, phase: AttackPhase, step: RaidStep): void {
  const pair = at(state.pairs, phase.pair);
  pair.active = 1 - pair.active;
  pair.marks = [];
  phase.cameIn = true;
  step.emit({ type: "switched", pair: phase.pair, slot: pair.active });
}

function impactOf(action: Action, situation: Situation, answers: Answers, step: RaidStep): Impact {
  if (answers.result) return entered(answers.result, situation);
  const sides = flip(action.coins, step.chance);
  if (sides.length > 0) step.emit({ type: "flipped", sides });
  const heads = sides.filter(Boolean).length;
  return resolve(action, situation, { heads, tails: sides.length - heads });
}

function land(state: State, phase: AttackPhase, spot: Spot, impact: Impact, step: RaidStep): void {
  const partner = partnerSpot(spot);
  if (impact.failed) step.emit({ type: "failed" });
  damageBoss(state, impact.damage, [spot.pair], step);
  heal(state, spot, impact.heal, step);
  heal(state, partner, impact.healPartner, step);
  hurt(state, spot, impact.recoil, step);
  hurt(state, partner, impact.partnerDamage, step);
  const active = activeSpot(state, spot.pair);
  for (const mark of impact.marks) {
    if (mark.kind === "weaken") state.boss.marks.push(mark);
    else if (isFit(state, active)) at(state.pairs, spot.pair).marks.push(mark);
    else continue;
    step.emit({ type: "marked", ...active, mark });
  }
  if (impact.switches && isFit(state, spot) && isFit(state, partner)) {
    switchPlaces(state, phase, step);
  }
}

export function retreat(state: State, phase: AttackPhase, step: RaidStep): Refused<Reason> {
  const reason = whyNoRetreat(state, phase);
  if (reason) return refuse(reason);
  phase.retreated = true;
  switchPlaces(state, phase, step);
  return undefined;
}

export function attack(
  state: State,
  phase: AttackPhase,
  move: MoveOf<"attack">,
  step: RaidStep,
): Refused<Reason> {
  const barred = whyNoAttack(state, phase.pair, move.attack);
  if (barred) return refuse(barred);
  const spot = activeSpot(state, phase.pair);
  const action = at(cardAt(state, spot).attacks, move.attack);
  const unanswered = whyNotAnswered(action, move);
  if (unanswered) return refuse(unanswered);

  if (action.once) at(state.pairs, spot.pair).spent.push(action.once);
  step.emit({ type: "attacked", ...spot, attack: move.attack });
  const situation = attackSituation(state, spot, move.attack, move.chosen ?? false);
  const impact = impactOf(action, situation, move, step);
  land(state, phase, spot, impact, step);
  const backlash = backlashOf(state, impact.damage, situation.cameIn);
  if (state.intent && backlash > 0 && isFit(state, spot) && !ending(state)) {
    step.emit({ type: "unleashed", ploy: state.intent.now.kind });
    hurt(state, spot, backlash, step);
  }
  return undefined;
}

export function triggerAbility(
  state: State,
  phase: AttackPhase,
  move: MoveOf<"ability">,
  step: RaidStep,
): Refused<Reason> {
  const barred = whyNoAbility(state, phase, move.slot, move.ability);
  if (barred) return refuse(barred);
  const spot = { pair: phase.pair, slot: move.slot };
  const action = at(cardAt(state, spot).abilities, move.ability);
  const unanswered = whyNotAnswered(action, move);
  if (unanswered) return refuse(unanswered);

  if (action.once) at(state.pairs, spot.pair).spent.push(action.once);
  phase.used.push(abilityKey(move.slot, move.ability));
  step.emit({ type: "usedAbility", ...spot, ability: move.ability });
  const situation = abilitySituation(state, spot, move.chosen ?? false);
  land(state, phase, spot, impactOf(action, situation, move, step), step);
  return undefined;
}
