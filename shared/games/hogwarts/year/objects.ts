import type { Seat } from "#shared/engine/game.ts";
import { at, remove } from "#shared/engine/list.ts";
import { OBJECTS, type ObjectId } from "../core/content/objects.ts";
import { ALLEY_ROSETTES, FAR_SQUARES, ROSETTES, type SquareId } from "../core/map.ts";
import { mission } from "./content/missions.ts";
import type { Known, PublicState, Reason, Rule, State, YearStep } from "./shapes.ts";
import { missionsOf, pupilAt } from "./teams.ts";
import { endTurn } from "./turn.ts";

export const MOST_HELD = 6;
const MOST_PICKED = 2;

export interface Haul {
  take: ObjectId[];
  /** Swapped for the last of those taken, by a pupil who would hold more than six. */
  leave: ObjectId[];
}

export function objectsOn({ lying }: PublicState, squares: readonly SquareId[]): ObjectId[] {
  const objects: ObjectId[] = [];
  for (const id of squares) objects.push(...(lying[id] ?? []));
  return objects;
}

export function squareOfObject({ lying }: PublicState, object: ObjectId): SquareId | null {
  return ROSETTES.find((id) => lying[id]?.includes(object)) ?? null;
}

const repeats = (objects: ObjectId[]): boolean => new Set(objects).size < objects.length;

/** Why a pupil may not hold these new objects, having left those. */
export function roomFault(held: ObjectId[], { take, leave }: Haul): Reason | null {
  if (repeats(leave) || leave.some((object) => !held.includes(object))) return "not_held";
  const excess = Math.max(0, held.length + take.length - MOST_HELD);
  if (leave.length < excess) return "six_objects";
  return leave.length > excess ? "needless_swap" : null;
}

export function haulFault(
  sight: PublicState,
  seat: Seat,
  found: ObjectId[],
  haul: Haul,
): Reason | null {
  const { take, leave } = haul;
  if (take.length + leave.length === 0) return null;
  if (repeats(take) || take.some((object) => !found.includes(object))) return "not_there";
  if (sight.picked + take.length > MOST_PICKED) return "two_objects_a_turn";
  return roomFault(pupilAt(sight, seat).objects, haul);
}

export function pickUp(state: State, seat: Seat, { take, leave }: Haul, step: YearStep): void {
  const { objects } = pupilAt(state, seat);
  for (const [rank, object] of take.entries()) {
    const square = squareOfObject(state, object);
    const lying = square === null ? undefined : state.lying[square];
    if (square === null || !lying) throw new Error(`${object} is not on the map`);
    remove(lying, object);
    objects.push(object);
    state.picked++;
    step.emit({ type: "took", seat, object });
    const left = leave[rank - (take.length - leave.length)];
    if (!left) continue;
    remove(objects, left);
    lying.push(left);
    step.emit({ type: "put", seat, object: left, square });
  }
}

/** How much a seat wants each object: 0 for one that is of no use to it. */
export type Appetite = (object: ObjectId) => number;

/** Objects for the team's missions come first, then special objects. */
export function appetiteOf(known: Known, seat: Seat): Appetite {
  const missions = missionsOf(known, seat);
  return (object) =>
    (missions.some((number) => mission(number).objects.includes(object)) ? 2 : 0) +
    (OBJECTS[object].power ? 1 : 0);
}

/** The most wanted of the objects found, swapped if need be for less wanted ones. */
export function bestHaul(sight: PublicState, seat: Seat, found: ObjectId[], wants: Appetite): Haul {
  const haul: Haul = { take: [], leave: [] };
  if (found.length === 0) return haul;
  const held = pupilAt(sight, seat).objects;
  const wanted = found.filter((object) => wants(object) > 0).sort((a, b) => wants(b) - wants(a));
  for (const object of wanted.slice(0, MOST_PICKED - sight.picked)) {
    if (held.length + haul.take.length >= MOST_HELD) {
      const spare = at(
        held.toSorted((a, b) => wants(a) - wants(b)),
        haul.leave.length,
      );
      if (wants(spare) >= wants(object)) break;
      haul.leave.push(spare);
    }
    haul.take.push(object);
  }
  return haul;
}

/** The useful haul, then, if it differs, one that also takes what is of no use. */
export function likelyHauls(known: Known, seat: Seat, found: ObjectId[]): Haul[] {
  if (found.length === 0) return [{ take: [], leave: [] }];
  const wants = appetiteOf(known, seat);
  const useful = bestHaul(known, seat, found, wants);
  if (useful.take.length === found.length) return [useful];
  const greedy = bestHaul(known, seat, found, (object) => wants(object) + 1);
  return greedy.take.length > useful.take.length ? [useful, greedy] : [useful];
}

/** Takes a used object from its holder. `seat` puts it back as the turn ends. */
export function spend(state: State, seat: Seat, object: ObjectId): void {
  if (state.pupils.some(({ objects }) => remove(objects, object)))
    state.spent.push({ object, seat });
}

/** Special objects go back to Diagon Alley, and the others to the second annex. */
function homesOf(object: ObjectId): SquareId[] {
  return OBJECTS[object].power ? ALLEY_ROSETTES : FAR_SQUARES;
}

export const put: Rule<"put"> = {
  offers: ({ spent }) => homesOf(at(spent, 0).object).map((square) => ({ type: "put", square })),
  fault: ({ spent }, _seat, { square }) =>
    homesOf(at(spent, 0).object).includes(square) ? null : "wrong_square",
  apply(state, seat, { square }, step) {
    const { object } = at(state.spent, 0);
    state.spent.shift();
    state.lying[square]?.push(object);
    step.emit({ type: "put", seat, object, square });
    endTurn(state, step);
  },
};
