import { at, range, sum } from "#shared/engine/list.ts";
import { distance, SQUARES, type SquareId, square } from "../../../core/map.ts";
import { strideOf } from "../../../core/movement.ts";
import type { PawnId } from "../../content/roles.ts";
import { ARRIVAL } from "../goals.ts";

const FACES = range(6).map((face) => face + 1);
const THROWS = FACES.flatMap((one) => FACES.map((other) => [one, other]));

/** The chance that two dice carry a pawn at least so far. */
export function chanceToCover(sheet: PawnId, steps: number): number {
  return THROWS.filter((dice) => strideOf(sheet, dice).most >= steps).length / THROWS.length;
}

/** How many steps longer a journey is for going through a square. */
export const detour = (from: SquareId, through: SquareId, to: SquareId): number =>
  distance(from, through) + distance(through, to) - distance(from, to);

/** The steps from any square to a target, when each square that is barred costs `toll` more. */
export function stepsPast(
  barred: readonly SquareId[],
  toll: number,
  target: SquareId,
): (from: SquareId) => number {
  const steps = SQUARES.map(({ id }) => (id === target ? 0 : Infinity));
  const queue = [square(target)];
  for (const here of queue) {
    const paid =
      at(steps, here.index) + (here.id !== target && barred.includes(here.id) ? toll : 0);
    for (const { to, cost } of here.links) {
      if (paid + cost >= at(steps, to.index)) continue;
      steps[to.index] = paid + cost;
      queue.push(to);
    }
  }
  return (from) => at(steps, square(from).index);
}

/** Low, middling and high throws of two dice. */
const STRIDES = [4, 7, 10];

/** The steps that a pawn is likely to have left after its next move, if these squares stop it. */
export function leftAfterMove(
  from: SquareId,
  target: SquareId,
  halts: readonly SquareId[],
): number {
  const left = STRIDES.map(() => distance(from, target) + 1);
  const steps = new Map([[square(from), 0]]);
  for (const [here, gone] of steps) {
    if (gone > 0 && halts.includes(here.id)) continue;
    for (const { to, cost } of here.links) {
      if (steps.has(to) || gone + cost > Math.max(...STRIDES)) continue;
      steps.set(to, gone + cost);
      const rest = to.id === target ? -ARRIVAL / 2 : distance(to.id, target);
      for (const [rank, stride] of STRIDES.entries()) {
        if (gone + cost <= stride) left[rank] = Math.min(at(left, rank), rest);
      }
    }
  }
  return sum(left) / left.length;
}
