import type { Seat } from "#shared/engine/game.ts";
import { at, range } from "#shared/engine/list.ts";
import type { SquareId } from "./content/board.ts";
import type { SpellId } from "./content/card.ts";
import type { Telling } from "./events.ts";
import { offerDefinitions } from "./examiner.ts";
import { hasDiploma, LAST_ROUND } from "./rounds.ts";
import type { Entry, PublicState, State, Wizard } from "./shapes.ts";

export const moverOf = ({ wizards, turn }: PublicState): Wizard => at(wizards, turn);

export const placeOf = ({ trail }: Wizard): SquareId => at(trail, trail.length - 1);

/** Every seat in the order of play, from this one. */
const seatsFrom = ({ wizards }: PublicState, seat: Seat): Seat[] =>
  range(wizards.length).map((offset) => (seat + offset) % wizards.length);

export function openExam(state: State, entry: Entry, step: Telling): void {
  state.phase = {
    type: "exam",
    ...entry,
    choices: offerDefinitions(entry.spell, moverOf(state).level, step.chance),
    attempt: 1,
    stage: "answer",
    aloud: state.options.examiner === "jury",
    given: null,
    ballots: [],
    right: [],
  };
  step.emit({ type: "examOpened", seat: state.turn, trial: entry.trial });
}

function beginTurn(state: State, seat: Seat, step: Telling): void {
  const wizard = at(state.wizards, seat);
  const { handedIn } = wizard;
  state.turn = seat;
  wizard.trail = [placeOf(wizard)];
  state.phase = { type: "walk" };
  if (!handedIn) return;
  wizard.handedIn = null;
  openExam(state, handedIn, step);
}

export function beginRound(state: State, round: number, step: Telling): void {
  state.round = round;
  step.emit({ type: "roundBegan", round });
  beginTurn(state, state.first, step);
}

export const isLastRound = ({ round, wizards }: PublicState): boolean =>
  round === LAST_ROUND || wizards.some(hasDiploma);

export function validate(state: State, seat: Seat, spell: SpellId, step: Telling): void {
  const wasLast = isLastRound(state);
  at(state.wizards, seat).validated.push(spell);
  if (state.options.finishRound && !wasLast && isLastRound(state)) {
    step.emit({ type: "lastRound", seat });
  }
}

/** In round 9, and after any round that is played to its end, the waiting cards are sat before scoring. */
function closeSession(state: State, step: Telling): void {
  const sitting = state.round === LAST_ROUND || state.options.finishRound;
  const candidate = seatsFrom(state, state.first).find(
    (seat) => sitting && at(state.wizards, seat).handedIn,
  );
  if (candidate !== undefined) beginTurn(state, candidate, step);
  else if (state.ending) {
    state.phase = { type: "over" };
    step.emit({ type: "ended", reason: state.ending });
  }
}

export function endTurn(state: State, step: Telling): void {
  const next = (state.turn + 1) % state.wizards.length;
  if (next !== state.first) beginTurn(state, next, step);
  else if (!isLastRound(state)) beginRound(state, state.round + 1, step);
  else {
    state.ending = state.wizards.some(hasDiploma) ? "six_spells" : "nine_rounds";
    closeSession(state, step);
  }
}

/** After an exam or a duel the mover walks on or the turn ends, unless the game is ending. */
export function carryOn(state: State, next: "walk" | "endTurn", step: Telling): void {
  if (!state.options.finishRound && state.wizards.some(hasDiploma)) state.ending ??= "six_spells";
  if (state.ending) closeSession(state, step);
  else if (next === "walk") state.phase = { type: "walk" };
  else endTurn(state, step);
}

/** An adult's exam opens a turn, and anyone else's closes it. */
export function leaveExam(state: State, step: Telling): void {
  carryOn(state, moverOf(state).level === "adult" ? "walk" : "endTurn", step);
}
