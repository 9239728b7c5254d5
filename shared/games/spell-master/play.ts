import type { Refused } from "#shared/engine/game.ts";
import { refuse, type Seat } from "#shared/engine/game.ts";
import { arm, cast, declare } from "./duel.ts";
import { appealDuel, concede, favour } from "./duel-jury.ts";
import type { Telling } from "./events.ts";
import { answer, conclude, handIn, retry } from "./exam.ts";
import { written } from "./examiner.ts";
import { appeal, vote } from "./jury.ts";
import type { Move } from "./move.ts";
import { draw, walk } from "./movement.ts";
import { enrol } from "./setup.ts";
import type { Duel, Exam, Reason, State } from "./shapes.ts";
import { endTurn } from "./turn.ts";

function playWalk(state: State, move: Move, step: Telling): Refused<Reason> {
  if (move.type === "walk") return walk(state, move.path, step);
  if (move.type === "handIn") return handIn(state, move, step);
  if (move.type !== "endTurn") return refuse("wrong_moment");
  step.emit({ type: "endedTurn", seat: state.turn });
  endTurn(state, step);
}

function playExam(
  state: State,
  exam: Exam,
  seat: Seat,
  move: Move,
  step: Telling,
): Refused<Reason> {
  if (exam.stage === "answer") {
    if (move.type === "perform") return answer(state, exam, "aloud", step);
    if (move.type === "answer") {
      return answer(state, exam, written(move, exam.choices, move.stroke), step);
    }
  } else if (exam.stage === "vote") {
    if (move.type === "vote") return vote(state, exam, seat, move.right, step);
    if (move.type === "abstain") return vote(state, exam, seat, "abstain", step);
  } else {
    if (move.type === "accept") return conclude(state, exam, step);
    if (move.type === "retry") return retry(state, exam, step);
    if (move.type === "appeal") return appeal(state, exam, step);
  }
  return refuse("wrong_moment");
}

function playDuel(
  state: State,
  duel: Duel,
  seat: Seat,
  move: Move,
  step: Telling,
): Refused<Reason> {
  const duellist = duel.duellists.find((each) => each.seat === seat);
  if (!duellist) {
    if (move.type === "favour") return favour(state, duel, seat, move.seat, step);
    if (move.type === "abstain" || move.type === "neither") {
      return favour(state, duel, seat, move.type, step);
    }
  } else if (duellist.stage === "choose") {
    if (move.type === "arm") return arm(state, duel, duellist, move.spell, step);
  } else if (duellist.stage === "declare") {
    if (move.type === "perform") return declare(state, duel, duellist, "aloud", step);
    if (move.type === "declare") {
      return declare(state, duel, duellist, written(move, duellist.choices, []), step);
    }
  } else if (duellist.stage === "outvoted") {
    if (move.type === "accept") return concede(state, duel, duellist, step);
    if (move.type === "appeal") return appealDuel(state, duel, duellist, step);
  } else if (move.type === "cast") return cast(state, duel, duellist, move, step);
  return refuse("wrong_moment");
}

export function play(state: State, seat: Seat, move: Move, step: Telling): Refused<Reason> {
  const { phase } = state;
  if (phase.type === "enrol" && move.type === "enrol") return enrol(state, seat, move, step);
  if (phase.type === "walk") return playWalk(state, move, step);
  if (phase.type === "draw" && move.type === "draw") {
    return draw(state, phase.cause, move.tier, step);
  }
  if (phase.type === "exam") return playExam(state, phase, seat, move, step);
  if (phase.type === "duel") return playDuel(state, phase, seat, move, step);
  return refuse("wrong_moment");
}
