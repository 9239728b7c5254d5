import type { Seat } from "#shared/engine/game.ts";
import { at } from "#shared/engine/list.ts";
import { square } from "../core/map.ts";
import { BOOKS } from "./content/books.ts";
import { startDuel } from "./fight/foe-card.ts";
import { drawAction, drawEvent } from "./fortune.ts";
import { draw, isBook, putUnder, takeFromHand } from "./hand.ts";
import { offerPlace } from "./place.ts";
import { changeLife, lifeTaken, score } from "./pupil.ts";
import type { State, YearStep } from "./shapes.ts";
import { pupilAt, teamOf } from "./teams.ts";
import { endTurn } from "./turn.ts";

/** Every book for this classroom is an exam passed. */
function sitExams(state: State, seat: Seat, room: string, step: YearStep): void {
  for (const book of at(state.hands, seat).filter(isBook)) {
    if (BOOKS[book].room !== room) continue;
    step.revealSecret();
    takeFromHand(state, seat, book);
    putUnder(state, book);
    step.emit({ type: "exam", seat, book });
    score(state, teamOf(state, seat), BOOKS[book].points, "exam", step);
  }
}

/** What a square does to the pupil whose move ends on it. */
export function stopOnSquare(state: State, seat: Seat, step: YearStep, crossed = false): void {
  const { id, kind, draws, life } = square(pupilAt(state, seat).square);
  if (kind === "duel") {
    startDuel(state, seat, step);
  } else if (kind === "action" || kind === "event") {
    (kind === "action" ? drawAction : drawEvent)(state, seat, step);
    endTurn(state, step);
  } else {
    if (kind === "classroom") sitExams(state, seat, id, step);
    draw(state, seat, draws, step);
    changeLife(state, seat, lifeTaken(state, seat, life), step);
    offerPlace(state, step, crossed);
  }
}
