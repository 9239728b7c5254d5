import type { Refused } from "#shared/engine/game.ts";
import { refuse, type Seat } from "#shared/engine/game.ts";
import { sensibleMove } from "./fight/tactics.ts";
import { playInMatch } from "./match.ts";
import type { Move } from "./move.ts";
import { movesOf, OPEN_IN, RULES, type RuleType } from "./moves.ts";
import type { MoveOf, Phase, Reason, Rule, State, YearStep } from "./shapes.ts";
import { actorOf } from "./turn.ts";
import { onlyWalk } from "./walking.ts";

/** Choices whose answers everyone can see, so that making one for a player gives nothing away. */
const OPEN_CHOICES: readonly Phase["type"][] = ["choose", "meet", "pick", "spoils"];

/** The phases whose own events say that they begin. */
const ANNOUNCED: readonly Phase["type"][] = ["start", "walk", "match", "over"];

function follow<Type extends RuleType>(
  state: State,
  seat: Seat,
  type: Type,
  move: MoveOf<Type>,
  step: YearStep,
): Refused<Reason> {
  if (!OPEN_IN[state.phase.type].includes(type)) return refuse("not_now");
  const rule: Rule<Type> = RULES[type];
  const fault = rule.fault(state, seat, move);
  if (fault) return refuse(fault);
  rule.apply(state, seat, move, step);
  return undefined;
}

/** The game's own Death Eater's move, or the only answer to a choice. */
function unaskedMove(state: State, step: YearStep): Move | null {
  const { phase } = state;
  const actor = actorOf(state);
  if (phase.type === "fight" && actor === null) {
    step.consultSecret();
    return sensibleMove(state, phase.fight);
  }
  if (phase.type === "walk") return onlyWalk(state, state.turn);
  if (actor === null || !OPEN_CHOICES.includes(phase.type)) return null;
  const [only = null, other] = movesOf(state, actor);
  return other ? null : only;
}

function playThrough(state: State, seat: Seat, move: Move, step: YearStep): Refused<Reason> {
  if (move.type === "match") return playInMatch(state, move.move, step);
  const refusal = follow(state, seat, move.type, move, step);
  if (refusal) return refusal;
  const next = unaskedMove(state, step);
  const fault = next && playThrough(state, actorOf(state) ?? state.turn, next, step);
  if (fault) throw new Error(`The game's own ${JSON.stringify(next)} is refused: ${fault.refused}`);
  return undefined;
}

export function play(state: State, seat: Seat, move: Move, step: YearStep): Refused<Reason> {
  const before = state.phase;
  const refusal = playThrough(state, seat, move, step);
  const { phase } = state;
  if (phase !== before && !ANNOUNCED.includes(phase.type)) step.emit({ type: "asked", phase });
  return refusal;
}
