import type { Refused } from "#shared/engine/game.ts";
import { refuse, type Seat } from "#shared/engine/game.ts";
import { at, range } from "#shared/engine/list.ts";
import type { Telling } from "./events.ts";
import { announce, mayAppeal } from "./exam.ts";
import { examine } from "./examiner.ts";
import { askedOf, type Element } from "./marking.ts";
import type { Ballot, Exam, Reason, State } from "./shapes.ts";
import { moverOf } from "./turn.ts";

const FINE = 2;

export function fine(state: State, juror: Seat, step: Telling): void {
  at(state.wizards, juror).points.penalties -= FINE;
  step.emit({ type: "fined", seat: juror, points: FINE });
}

/** The jurors whose vote is awaited. */
export function yetToVote(ballots: readonly Ballot<unknown>[], judged: readonly Seat[]): Seat[] {
  return range(ballots.length).filter((seat) => ballots[seat] === null && !judged.includes(seat));
}

export function vote(
  state: State,
  exam: Exam,
  seat: Seat,
  ballot: Element[] | "abstain",
  step: Telling,
): undefined {
  const asked = askedOf(moverOf(state).level);
  exam.ballots[seat] =
    ballot === "abstain" ? ballot : asked.filter((each) => ballot.includes(each));
  step.emit({ type: "voted", seat });
  if (yetToVote(exam.ballots, [state.turn]).length > 0) return;

  const votes = exam.ballots.filter((each) => Array.isArray(each));
  if (votes.length === 0 && exam.given === "aloud") {
    Object.assign(exam, { stage: "answer", aloud: false, given: null, ballots: [] });
    step.emit({ type: "unheard", seat: state.turn });
    return;
  }
  const accepted = (element: Element): boolean =>
    votes.filter((each) => each.includes(element)).length * 2 >= votes.length;
  const right = votes.length > 0 ? asked.filter(accepted) : secondOpinion(state, exam);
  announce(state, exam, right, step);
}

function secondOpinion(state: State, { given, spell }: Exam): Element[] {
  return given && given !== "aloud" ? examine(given, spell, moverOf(state).level) : [];
}

/** The automatic examiner restores what was wrongly refused, and takes nothing away. */
export function appeal(state: State, exam: Exam, step: Telling): Refused<Reason> {
  if (!mayAppeal(state, exam)) return refuse("no_appeal");
  const deserved = secondOpinion(state, exam);
  const right = askedOf(moverOf(state).level).filter(
    (element) => exam.right.includes(element) || deserved.includes(element),
  );
  step.revealSecret();
  step.emit({ type: "appealed", seat: state.turn, upheld: right.length > exam.right.length });
  for (const [seat, ballot] of exam.ballots.entries()) {
    if (!Array.isArray(ballot) || deserved.every((element) => ballot.includes(element))) continue;
    fine(state, seat, step);
  }
  exam.ballots = [];
  announce(state, exam, right, step);
}
