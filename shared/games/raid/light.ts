// Light mode: the game knows no Pokémon, and people report what their own cards did.
import type { Refused } from "#shared/engine/game.ts";
import { refuse } from "#shared/engine/game.ts";
import { at, range } from "#shared/engine/list.ts";
import { cheerBonus } from "./cheers.ts";
import { PAIRS } from "./content/decks.ts";
import { credit } from "./credit.ts";
import { damageBoss, knockOut } from "./damage.ts";
import { boosted } from "./effects/resolve.ts";
import type { Move } from "./move.ts";
import { activeSpot, canAct, isFit } from "./pairs.ts";
import type { PublicState, RaidStep, Reason, State } from "./shapes.ts";
import { beginRound, isLastAsked, turnTo } from "./turns.ts";

/** One figure that stands for the attacks of every pair that is left. */
export interface Total {
  /** Those that have yet to attack. */
  waiting: number[];
  /** A figure that was dealt for one pair, and proves to be theirs too. */
  earlier: { pair: number; damage: number } | null;
  /** What the Boss has still to take, with the cheers. */
  due: number;
}

/** A host who deals one figure and no other, then draws, has typed the whole team's. */
function soleHit({ hits, doubled, players }: PublicState): Total["earlier"] {
  const [first] = hits.filter(({ pair }) => pair !== doubled);
  return players === 1 && first && first === hits.at(-1) && first.damage > 0 ? first : null;
}

/**
 * What a draw settles as it ends the players' turn, with this figure typed. A total does not say
 * how much of it is the doubled pair's, so that pair's damage must be typed apart.
 */
export function totalOf(fight: PublicState, typed: number): Total | "doubled_apart" | null {
  const { phase, pairs, doubled } = fight;
  const earlier = typed > 0 ? null : soleHit(fight);
  if (phase.name !== "attack" || (typed === 0 && !earlier)) return null;
  const waiting = range(PAIRS).filter((pair) => pair >= phase.pair && canAct(at(pairs, pair)));
  const cheers = cheerBonus(fight, phase.pair);
  if (waiting.length === 1 && !earlier) return { waiting, earlier, due: boosted(typed, cheers) };
  if (doubled !== null && waiting.includes(doubled)) return "doubled_apart";
  return { waiting, earlier, due: typed + cheers.bonus * waiting.length };
}

export function dealTotal(state: State, { waiting, earlier, due }: Total, step: RaidStep): void {
  const pairs = earlier ? [earlier.pair, ...waiting] : waiting;
  if (earlier) {
    state.dealt[earlier.pair] = Math.max(0, at(state.dealt, earlier.pair) - earlier.damage);
    credit(state, pairs, earlier.damage);
  }
  step.emit({ type: "totalled", pairs });
  damageBoss(state, due, waiting, step);
}

/** Asks the next seat. A pair that no seat answers for does nothing. */
function handOver(state: State, step: RaidStep): Refused<Reason> {
  const { phase } = state;
  if (!isLastAsked(state)) {
    state.handed++;
    return undefined;
  }
  if (phase.name !== "attack") return refuse("not_now");
  step.emit({ type: "passed", pair: phase.pair });
  turnTo(state, phase.pair + 1, step);
  return undefined;
}

export function playLight(state: State, move: Move, step: RaidStep): Refused<Reason> {
  const { phase } = state;
  if (move.type === "handOver") return handOver(state, step);
  if (move.type === "hit" && phase.name === "attack") {
    step.emit({ type: "attacked", ...activeSpot(state, phase.pair), attack: null });
    damageBoss(state, boosted(move.damage, cheerBonus(state, phase.pair)), [phase.pair], step);
    state.hits.push({ pair: phase.pair, damage: move.damage });
    turnTo(state, phase.pair + 1, step);
  } else if (move.type === "knockOut") {
    const spot = { pair: move.pair, slot: move.slot };
    if (!isFit(state, spot)) return refuse("already_down");
    knockOut(state, spot, step);
  } else if (move.type === "endTurn" && phase.name === "boss" && phase.done) {
    beginRound(state, step);
  } else {
    return refuse("not_now");
  }
  return undefined;
}
