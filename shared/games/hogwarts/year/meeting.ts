import type { Seat } from "#shared/engine/game.ts";
import { type SquareId, square } from "../core/map.ts";
import { meetDeathEater } from "./fight/death-eaters.ts";
import { startBout } from "./fight/wizard.ts";
import { challengeToMatch } from "./match.ts";
import type { Guard, PublicState, Rule, State, YearStep } from "./shapes.ts";
import { stopOnSquare } from "./squares.ts";
import { mustFight, pupilAt, rivalsOf, rivalsOn } from "./teams.ts";

/** The squares on which someone stops this seat's move. */
export function haltsFor(sight: PublicState, seat: Seat): SquareId[] {
  const halts = sight.deathEaters.map((guard) => guard.square);
  sight.pupils.forEach((pupil, other) => {
    if (mustFight(sight, seat, other)) halts.push(pupil.square);
  });
  return halts;
}

export function guardOn({ deathEaters }: PublicState, id: SquareId): Guard | null {
  return deathEaters.find((guard) => guard.square === id) ?? null;
}

/** Ends a walk: a Death Eater comes before a rival, and either before the square itself. */
export function arrive(state: State, seat: Seat, step: YearStep): void {
  const here = pupilAt(state, seat).square;
  const guard = guardOn(state, here);
  if (guard) meetDeathEater(state, seat, guard, step);
  else if (rivalsOn(state, seat, here).length > 0) state.phase = { type: "meet" };
  else stopOnSquare(state, seat, step);
}

function opponents(sight: PublicState, seat: Seat): (Seat | null)[] {
  const here = pupilAt(sight, seat).square;
  if (sight.phase.type === "meet") return rivalsOn(sight, seat, here);
  if (square(here).kind !== "pitch") return [];
  const rivals = rivalsOf(sight, seat);
  return rivals.length > 0 ? rivals : [null];
}

export const challenge: Rule<"challenge"> = {
  offers: (known, seat) =>
    opponents(known, seat).map((rival) => ({ type: "challenge", seat: rival })),
  fault(known, seat, move) {
    const allowed = opponents(known, seat);
    if (allowed.length === 0) return "wrong_square";
    return allowed.includes(move.seat) ? null : "wrong_target";
  },
  apply(state, seat, { seat: rival }, step) {
    if (state.phase.type === "meet" && rival !== null) startBout(state, seat, rival, step);
    else challengeToMatch(state, seat, rival, step);
  },
};
