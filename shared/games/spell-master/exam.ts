import type { Refused } from "#shared/engine/game.ts";
import { refuse } from "#shared/engine/game.ts";
import { at, remove } from "#shared/engine/list.ts";
import { spellOf } from "./content/spells.ts";
import type { Telling } from "./events.ts";
import { examine } from "./examiner.ts";
import { HONOURS_FEE, medalOn, moveMedal } from "./honours.ts";
import { askedOf, type Element, type Mark, mark, markSecondTry } from "./marking.ts";
import type { MoveOf } from "./move.ts";
import { offerDraw } from "./movement.ts";
import { trialOn } from "./paths.ts";
import { examRound, obstacle } from "./rounds.ts";
import { fileReport } from "./scoring.ts";
import type { Exam, Given, PublicState, Reason, State } from "./shapes.ts";
import { endTurn, leaveExam, moverOf, openExam, placeOf, validate } from "./turn.ts";

/** Ends the walk on a book or a wand, and pays for a card's exam. */
export function handIn(
  state: State,
  { spell, honours }: MoveOf<"handIn">,
  step: Telling,
): Refused<Reason> {
  const wizard = moverOf(state);
  const hand = at(state.hands, state.turn);
  const trial = trialOn(placeOf(wizard));
  const round = examRound(wizard, state.round);
  if (!trial) return refuse("no_exam_here");
  if (!hand.includes(spell)) return refuse("not_your_spell");
  const medal = honours ? medalOn(state, placeOf(wizard)) : 0;
  if (honours && medal === 0) return refuse("no_medal_here");
  const fee = honours ? HONOURS_FEE : 0;
  const fault = obstacle(wizard, spell, round, fee);
  if (fault) return refuse(fault);

  const { tier } = spellOf(spell);
  const years = spellOf(spell).years + fee;
  remove(hand, spell);
  wizard.years -= years;
  step.revealSecret();
  step.emit({ type: "handedIn", seat: state.turn, trial, tier, years, ...(honours && { medal }) });
  if (honours) {
    const square = moveMedal(state, placeOf(wizard), step.chance);
    step.emit({ type: "medalMoved", square, points: medal });
  }
  if (round === state.round) openExam(state, { spell, trial, medal }, step);
  else {
    wizard.handedIn = { spell, trial, medal };
    endTurn(state, step);
  }
}

export function answer(state: State, exam: Exam, given: Given, step: Telling): Refused<Reason> {
  if (given === "aloud" && !exam.aloud) return refuse("must_write");
  exam.given = given;
  // The mark tells the candidate about the card, so an answer cannot be taken back.
  step.revealSecret();
  if (given !== "aloud" && state.options.examiner === "automatic") {
    announce(state, exam, examine(given, exam.spell, moverOf(state).level), step);
    return;
  }
  exam.stage = "vote";
  exam.ballots = state.wizards.map(() => null);
  step.emit({ type: "answered", seat: state.turn });
}

export function markOf(hall: PublicState, { right, attempt }: Exam): Mark {
  if (attempt === 1) return mark(moverOf(hall).level, right);
  return markSecondTry(right, hall.options.corrected ? 3 : 2);
}

export function mayRetry(hall: PublicState, exam: Exam): boolean {
  const { level } = moverOf(hall);
  return level === "adult" && exam.attempt === 1 && !mark(level, exam.right).validated;
}

export function mayAppeal(hall: PublicState, exam: Exam): boolean {
  const refused = exam.right.length < askedOf(moverOf(hall).level).length;
  return refused && exam.ballots.some(Array.isArray) && exam.given !== "aloud";
}

/** Says which elements are right. The mark is final unless the candidate has a choice to make. */
export function announce(state: State, exam: Exam, right: Element[], step: Telling): void {
  exam.right = right;
  exam.stage = "marked";
  if (!mayRetry(state, exam) && !mayAppeal(state, exam)) conclude(state, exam, step);
}

export function retry(state: State, exam: Exam, step: Telling): Refused<Reason> {
  if (!mayRetry(state, exam)) return refuse("no_second_try");
  exam.attempt = 2;
  exam.stage = "answer";
  exam.ballots = [];
  step.emit({ type: "retried", seat: state.turn });
}

export function conclude(state: State, exam: Exam, step: Telling): undefined {
  const wizard = moverOf(state);
  const { trial, spell, given, right } = exam;
  const { tier } = spellOf(spell);
  const { grade, points: earned, validated } = markOf(state, exam);
  const honours = validated ? exam.medal : 0;
  const points = earned + honours;
  wizard.points.exams += points;
  wizard.honours += honours;
  fileReport(wizard, { trial, spell, given, right, grade, points, honours, ms: null });
  step.revealSecret();
  step.emit({
    type: "marked",
    seat: state.turn,
    tier,
    grade,
    points,
    ...(honours > 0 && { honours }),
  });
  if (validated) {
    validate(state, state.turn, spell, step);
    leaveExam(state, step);
  } else {
    state.piles[tier].unshift(spell);
    offerDraw(state, "failure", step);
  }
}
