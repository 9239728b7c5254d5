import type { Refused } from "#shared/engine/game.ts";
import { refuse, type Seat } from "#shared/engine/game.ts";
import { attack, canAttack, retreat, triggerAbility } from "./attacks.ts";
import { playBossCard } from "./boss-turn.ts";
import { aimCheer, drawCheer } from "./cheers.ts";
import { ending } from "./damage.ts";
import { MOST_COINS } from "./effects/effect.ts";
import { dealTotal, playLight, totalOf } from "./light.ts";
import type { Move, MoveOf } from "./move.ts";
import { mayDraw, mayFlip } from "./moves.ts";
import type { RaidStep, Reason, State } from "./shapes.ts";
import { begin, pick } from "./teams.ts";
import { endPlayersTurn, proceed, turnTo } from "./turns.ts";

/** After these, the seat that was handed a decision still has it. */
const KEEP_THE_DECISION: readonly Move["type"][] = ["handOver", "coin", "knockOut"];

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

/** In light mode a draw may end the players' turn, and their total comes first. */
function draw(state: State, { damage = 0 }: MoveOf<"draw">, step: RaidStep): Refused<Reason> {
  if (!mayDraw(state)) return refuse("not_now");
  const total = totalOf(state, damage);
  if (damage > 0 && (total === null || total === "doubled_apart"))
    return refuse(total ?? "not_now");
  if (total !== null && total !== "doubled_apart") dealTotal(state, total, step);
  if (ending(state)) return undefined;
  if (state.phase.name === "attack") endPlayersTurn(state, step);
  playBossCard(state, step);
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
      return draw(state, move, step);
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
  if (!KEEP_THE_DECISION.includes(move.type)) state.handed = 0;
  proceed(state, step);
  return undefined;
}
