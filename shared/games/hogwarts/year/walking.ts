import type { Seat } from "#shared/engine/game.ts";
import { OBJECTS, type ObjectId } from "../core/content/objects.ts";
import { type SquareId, square } from "../core/map.ts";
import { follow, type Stride, strideOf, type Walk, walks } from "../core/movement.ts";
import { arrive, haltsFor } from "./meeting.ts";
import { type Haul, haulFault, likelyHauls, objectsOn, pickUp } from "./objects.ts";
import type { MoveOf, PublicState, Rule } from "./shapes.ts";
import { pupilAt } from "./teams.ts";
import { endTurn } from "./turn.ts";

const cloak = OBJECTS.cloak.power;
const FLIGHT = cloak?.type === "flee" ? cloak.steps : 0;

/** Under the Cloak a pupil goes the full distance, meets nobody and picks nothing up. */
const isFleeing = ({ phase }: PublicState): boolean => phase.type === "flee";

/** How far the seat that is walking may go. */
export function strideNow(sight: PublicState, seat: Seat): Stride {
  return sight.phase.type === "walk"
    ? strideOf(pupilAt(sight, seat).sheet, sight.phase.dice)
    : { least: FLIGHT, most: FLIGHT, stopsOn: null };
}

const haltsNow = (sight: PublicState, seat: Seat): SquareId[] =>
  isFleeing(sight) ? [] : haltsFor(sight, seat);

export function walksNow(sight: PublicState, seat: Seat): Walk[] {
  const all = walks(pupilAt(sight, seat).square, strideNow(sight, seat), haltsNow(sight, seat));
  return isFleeing(sight) ? all.filter(({ steps }) => steps === FLIGHT) : all;
}

export function foundAlong(sight: PublicState, { rosettes }: Walk): ObjectId[] {
  return isFleeing(sight) ? [] : objectsOn(sight, rosettes);
}

/** The shortest of the walks that end on one square and pass the same objects. */
export function distinctWalks(sight: PublicState, seat: Seat): Walk[] {
  const shortest = new Map<string, Walk>();
  for (const walk of walksNow(sight, seat)) {
    const key = `${walk.end.id} ${foundAlong(sight, walk).sort().join()}`;
    if (walk.steps < (shortest.get(key)?.steps ?? Infinity)) shortest.set(key, walk);
  }
  return [...shortest.values()];
}

export function walkMove({ path }: Walk, { take, leave }: Haul): MoveOf<"walk"> {
  return { type: "walk", path: [...path], take, leave };
}

/** The move, if it leaves nothing to choose. That happens only on the way out of a dead end. */
export function onlyWalk(sight: PublicState, seat: Seat): MoveOf<"walk"> | null {
  const from = pupilAt(sight, seat).square;
  if (square(from).links.length > 1) return null;
  const [only, other] = walks(from, strideNow(sight, seat), haltsFor(sight, seat), 2);
  const forced = only && !other && foundAlong(sight, only).length === 0;
  return forced ? walkMove(only, { take: [], leave: [] }) : null;
}

export const walk: Rule<"walk"> = {
  offers: (known, seat) =>
    distinctWalks(known, seat).flatMap((each) =>
      likelyHauls(known, seat, foundAlong(known, each)).map((haul) => walkMove(each, haul)),
    ),
  fault(known, seat, move) {
    const from = pupilAt(known, seat).square;
    const walked = follow(from, move.path, strideNow(known, seat), haltsNow(known, seat));
    if (typeof walked === "string") return walked;
    if (isFleeing(known) && walked.steps < FLIGHT) return "cannot_stop";
    return haulFault(known, seat, foundAlong(known, walked), move);
  },
  apply(state, seat, move, step) {
    const pupil = pupilAt(state, seat);
    step.emit({ type: "walked", seat, from: pupil.square, path: move.path });
    pupil.square = move.path.at(-1) ?? pupil.square;
    pupil.setOut = true;
    pickUp(state, seat, move, step);
    if (isFleeing(state)) endTurn(state, step);
    else arrive(state, seat, step);
  },
};
