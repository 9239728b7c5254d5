import type { Seat } from "#shared/engine/game.ts";
import { at } from "#shared/engine/list.ts";
import { actors } from "./actors.ts";
import { CHARACTERS } from "./content/characters.ts";
import { contenders, weapons } from "./duel.ts";
import { mayAppeal, mayRetry } from "./exam.ts";
import { HONOURS_FEE, medalOn } from "./honours.ts";
import { askedOf, type Element, SCHOOLINGS } from "./marking.ts";
import { type Move, NO_WORDS } from "./move.ts";
import { pilesOffered } from "./movement.ts";
import { bestPaths, trialOn } from "./paths.ts";
import { examRound, obstacle } from "./rounds.ts";
import type { Duel, Exam, View } from "./shapes.ts";
import { SLOWEST_MS } from "./timing.ts";
import { moverOf, placeOf } from "./turn.ts";

function enrolments({ wizards }: View): Move[] {
  const listed: Move[] = [];
  for (const character of CHARACTERS) {
    if (wizards.some((wizard) => wizard.character === character)) continue;
    for (const level of SCHOOLINGS) listed.push({ type: "enrol", character, level });
  }
  return listed;
}

function walkMoves(view: View): Move[] {
  const wizard = moverOf(view);
  const listed: Move[] = bestPaths(view).map((path) => ({ type: "walk", path }));
  const square = placeOf(wizard);
  const round = examRound(wizard, view.round);
  for (const spell of trialOn(square) ? view.hand : []) {
    if (!obstacle(wizard, spell, round)) listed.push({ type: "handIn", spell });
    if (medalOn(view, square) > 0 && !obstacle(wizard, spell, round, HONOURS_FEE)) {
      listed.push({ type: "handIn", spell, honours: true });
    }
  }
  listed.push({ type: "endTurn" });
  return listed;
}

function subsets([first, ...rest]: readonly Element[]): Element[][] {
  return first ? subsets(rest).flatMap((subset) => [[first, ...subset], subset]) : [[]];
}

const when = (allowed: boolean, listed: Move): Move[] => (allowed ? [listed] : []);

function examMoves(view: View, exam: Exam): Move[] {
  switch (exam.stage) {
    case "answer":
      return [
        { type: "answer", ...NO_WORDS, stroke: [] },
        ...when(exam.aloud, { type: "perform" }),
      ];
    case "vote": {
      const votes = subsets(askedOf(moverOf(view).level));
      return [...votes.map((right): Move => ({ type: "vote", right })), { type: "abstain" }];
    }
    case "marked":
      return [
        { type: "accept" },
        ...when(mayRetry(view, exam), { type: "retry" }),
        ...when(mayAppeal(view, exam), { type: "appeal" }),
      ];
  }
}

function duelMoves(view: View, duel: Duel, you: Seat): Move[] {
  switch (duel.duellists.find(({ seat }) => seat === you)?.stage) {
    case "choose": {
      const spells = weapons(at(view.wizards, you), view.hand, view.round);
      return spells.map((spell) => ({ type: "arm", spell }));
    }
    case "declare":
      return [{ type: "declare", ...NO_WORDS }, ...when(duel.jury, { type: "perform" })];
    case "cast":
      return [{ type: "cast", stroke: [], ms: SLOWEST_MS }];
    case "outvoted":
      return [{ type: "accept" }, { type: "appeal" }];
    default:
      return [
        ...contenders(view, duel).map((seat): Move => ({ type: "favour", seat })),
        ...when(view.options.corrected, { type: "neither" }),
        { type: "abstain" },
      ];
  }
}

/** Answers are open-ended, so the one that is listed is blank. Of walks, one to each square. */
export function moves(view: View): Move[] {
  const { you, phase } = view;
  if (you === null || !actors(view).includes(you)) return [];
  switch (phase.type) {
    case "enrol":
      return enrolments(view);
    case "walk":
      return walkMoves(view);
    case "draw":
      return pilesOffered(view, phase.cause).map((tier) => ({ type: "draw", tier }));
    case "exam":
      return examMoves(view, phase);
    case "duel":
      return duelMoves(view, phase, you);
    case "over":
      return [];
  }
}
