import type { Seat } from "#shared/engine/game.ts";
import { square } from "../core/map.ts";
import { MISSIONS } from "./content/missions.ts";
import { absentees, missingObjects } from "./needs.ts";
import { MOST_HELD } from "./objects.ts";
import type { PublicState, Rule, State, YearStep } from "./shapes.ts";
import { pupilAt, teammates } from "./teams.ts";
import { awardCup, endTurn } from "./turn.ts";

/** The free passage of the second annex, from either end. */
export const ACROSS: Partial<Record<string, string>> = {
  ministry: "prophecies",
  prophecies: "ministry",
};

/** Someone must keep moving: the last of a team cannot wait. */
export function hasSomeoneToWaitFor(sight: PublicState, seat: Seat): boolean {
  return teammates(sight, seat).some((mate) => mate !== seat && !pupilAt(sight, mate).waiting);
}

/** Rests only on what everyone can see, so that being asked gives no secret mission away. */
function mayOfferSomething(sight: PublicState, seat: Seat, crossed: boolean): boolean {
  const pupil = pupilAt(sight, seat);
  const { kind, place } = square(pupil.square);
  if (place === null) return false;
  if (kind === "pitch" || kind === "common-room") return true;
  if (kind === "tower" && pupil.floo > 0) return true;
  if (ACROSS[place] && !crossed) return true;
  return MISSIONS.some(
    (mission) =>
      mission.place === place &&
      (hasSomeoneToWaitFor(sight, seat) ||
        missingObjects(sight, seat, mission).length + absentees(sight, seat, mission).length === 0),
  );
}

/** Lets the pupil whose turn it is use the square, or ends the turn if it has nothing to offer. */
export function offerPlace(state: State, step: YearStep, crossed = false): void {
  if (!mayOfferSomething(state, state.turn, crossed)) endTurn(state, step);
  else if (!awardCup(state, step))
    state.phase = crossed ? { type: "place", crossed } : { type: "place" };
}

export const pass: Rule<"pass"> = {
  offers: () => [{ type: "pass" }],
  fault(known, seat) {
    const { phase } = known;
    if (phase.type !== "spoils") return null;
    // A prize is declined only by a winner who would have to swap for an object.
    const offered = phase.second !== "card" && pupilAt(known, phase.loser).objects.length > 0;
    return offered && pupilAt(known, seat).objects.length >= MOST_HELD ? null : "must_choose";
  },
  apply: (state, _seat, _move, step) => endTurn(state, step),
};
