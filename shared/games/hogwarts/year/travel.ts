import type { Seat } from "#shared/engine/game.ts";
import { FLOO_SQUARES, type SquareId, square, squareIds } from "../core/map.ts";
import { haulFault, likelyHauls, objectsOn, pickUp, spend } from "./objects.ts";
import { ACROSS } from "./place.ts";
import { carry, comeBack } from "./pupil.ts";
import type { MoveOf, PublicState, Reason, Rule } from "./shapes.ts";
import { stopOnSquare } from "./squares.ts";
import { pupilAt } from "./teams.ts";

type Means = MoveOf<"travel">["by"];

const MEANS: Means[] = ["floo", "portkey", "buckbeak", "passage"];
const BUCKBEAK_SQUARES = squareIds(({ board, id }) => board !== "main" && id !== "graveyard");

/** Where a means of travel leads from here, or why it cannot be used. */
function destinations(sight: PublicState, seat: Seat, by: Means): SquareId[] | Reason {
  const { phase } = sight;
  const pupil = pupilAt(sight, seat);
  if (by === "buckbeak") {
    if (phase.type !== "start") return "not_now";
    return pupil.objects.includes(by) ? BUCKBEAK_SQUARES : "not_held";
  }
  if (phase.type !== "place") return "not_now";
  if (by === "passage") {
    const across = ACROSS[pupil.square];
    return across && !phase.crossed ? [across] : "wrong_square";
  }
  if (square(pupil.square).kind !== (by === "floo" ? "tower" : "pitch")) return "wrong_square";
  if (pupil[by] === 0) return "no_token";
  return by === "floo" ? FLOO_SQUARES : ["graveyard"];
}

/** Buckbeak is spent on take-off, which frees his place among the six objects. */
export function onArrival<Sight extends PublicState>(sight: Sight, seat: Seat, by: Means): Sight {
  if (by !== "buckbeak") return sight;
  const pupil = pupilAt(sight, seat);
  const objects = pupil.objects.filter((object) => object !== by);
  return { ...sight, pupils: sight.pupils.with(seat, { ...pupil, objects }) };
}

/** A trip there and back. Nobody is met on it, and the square reached has its usual effect. */
export const travel: Rule<"travel"> = {
  offers(known, seat) {
    const trips: MoveOf<"travel">[] = [];
    for (const by of MEANS) {
      const squares = destinations(known, seat, by);
      if (typeof squares === "string") continue;
      const there = onArrival(known, seat, by);
      for (const to of squares) {
        for (const { take, leave } of likelyHauls(there, seat, objectsOn(known, [to]))) {
          trips.push({ type: "travel", by, to, take, leave });
        }
      }
    }
    return trips;
  },
  fault(known, seat, move) {
    const squares = destinations(known, seat, move.by);
    if (typeof squares === "string") return squares;
    if (!squares.includes(move.to)) return "wrong_target";
    return haulFault(onArrival(known, seat, move.by), seat, objectsOn(known, [move.to]), move);
  },
  apply(state, seat, move, step) {
    const { by, to } = move;
    const pupil = pupilAt(state, seat);
    if (by === "buckbeak") {
      comeBack(state, seat, step);
      spend(state, seat, by);
    } else if (by !== "passage") {
      pupil[by]--;
    }
    pupil.back ??= pupil.square;
    carry(state, seat, to, by, step);
    pickUp(state, seat, move, step);
    stopOnSquare(state, seat, step, by === "passage");
  },
};
