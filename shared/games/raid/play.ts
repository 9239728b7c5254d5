import type { Refused } from "#shared/engine/game.ts";
import { refuse, type Seat } from "#shared/engine/game.ts";
import { attack, canAttack, retreat, triggerAbility } from "./attacks.ts";
import { playBossCard } from "./boss-turn.ts";
import { aimCheer, cheerBonus, drawCheer } from "./cheers.ts";
import { damageBoss, knockOut } from "./damage.ts";
import { MOST_COINS } from "./effects/effect.ts";
import { boosted } from "./effects/resolve.ts";
import type { Move } from "./move.ts";
import { mayDraw, mayFlip } from "./moves.ts";
import { activeSpot, isFit } from "./pairs.ts";
import type { RaidStep, Reason, State } from "./shapes.ts";
import { begin, pick } from "./teams.ts";
import { beginRound, endPlayersTurn, proceed, turnTo } from "./turns.ts";

/** The moves of a pair whose cards the game knows. */
function playFull(state: State, move: Move, step: RaidStep): Refused<Reason> {
  const { phase } = state;
  if (phase.name !== "attack") return refuse("not_now");
  if (move.type === "retreat") return retreat(state, phase, step);
  if (move.type === "ability") return triggerAbility(state, phase, move, step);
  if (move.type === "attack") {
    const refusal = attack(state, phase, move, step);
    if (refusal) return refusal;
  } else if (move.type === "pass") {
    if (canAttack(state, phase.pair)) return refuse("must_attack");
    step.emit({ type: "passed", pair: phase.pair });
  } else {
    return refuse("not_now");
  }
  turnTo(state, phase.pair + 1, step);
  return undefined;
}

/** The moves by which people report what their own cards did. */
function playLight(state: State, move: Move, step: RaidStep): Refused<Reason> {
  const { phase } = state;
  if (move.type === "hit" && phase.name === "attack") {
    step.emit({ type: "attacked", ...activeSpot(state, phase.pair), attack: null });
    damageBoss(state, boosted(move.damage, cheerBonus(state, phase.pair)), [phase.pair], step);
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

function flipCoin(state: State, step: RaidStep): Refused<Reason> {
  if (!mayFlip(state)) return refuse("not_now");
  const heads = step.chance.coin();
  state.flips = [...state.flips, heads].slice(-MOST_COINS);
  step.emit({ type: "flipped", sides: [heads] });
  return undefined;
}

function dispatch(state: State, seat: Seat, move: Move, step: RaidStep): Refused<Reason> {
  switch (move.type) {
    case "pick":
      return pick(state, seat, move, step);
    case "insist":
      return state.phase.name === "warning" ? begin(state, step) : refuse("not_now");
    case "cheer":
      return drawCheer(state, step);
    case "aim":
      return aimCheer(state, move, step);
    case "draw":
      if (!mayDraw(state)) return refuse("not_now");
      if (state.phase.name === "attack") endPlayersTurn(state, step);
      playBossCard(state, step);
      return undefined;
    case "coin":
      return flipCoin(state, step);
    default:
      return (state.mode === "light" ? playLight : playFull)(state, move, step);
  }
}

export function play(state: State, seat: Seat, move: Move, step: RaidStep): Refused<Reason> {
  const refusal = dispatch(state, seat, move, step);
  if (refusal) return refusal;
  if (move.type !== "coin" && state.flips.length > 0) state.flips = [];
  proceed(state, step);
  return undefined;
}
