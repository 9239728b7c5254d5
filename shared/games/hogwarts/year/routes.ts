import type { Seat } from "#shared/engine/game.ts";
import { sum } from "#shared/engine/list.ts";
import type { ObjectId } from "../core/content/objects.ts";
import type { SquareId } from "../core/map.ts";
import type { DeathEaterId } from "../core/sheets.ts";
import { expectedAt } from "./fight/death-eaters.ts";
import { guardOn } from "./meeting.ts";
import { appetiteOf, bestHaul } from "./objects.ts";
import type { MoveOf, View } from "./shapes.ts";
import { rivalsOn } from "./teams.ts";
import { actorOf } from "./turn.ts";
import { distinctWalks, foundAlong, walkMove } from "./walking.ts";

/** One way to end the move that has been rolled. */
export interface Route {
  to: SquareId;
  steps: number;
  /** Every object along the path. The move takes the useful ones; any two may be taken instead. */
  found: ObjectId[];
  /** The Death Eater who would be fought there: the toughest, where a rival picks him. */
  deathEater: DeathEaterId | null;
  /** Failing a Death Eater, the players of whom one would be fought. */
  rivals: Seat[];
  move: MoveOf<"walk">;
}

/** Where the viewer's move can end. Of the routes to one square, the most rewarding is first. */
export function routes(view: View): Route[] {
  const { you, phase } = view;
  if (you === null || actorOf(view) !== you) return [];
  if (phase.type !== "walk" && phase.type !== "flee") return [];
  const wants = appetiteOf(view, you);
  const worth = ({ move }: Route): number => sum(move.take.map(wants));
  return distinctWalks(view, you)
    .map((walk): Route => {
      const to = walk.end.id;
      const found = foundAlong(view, walk);
      const guard = phase.type === "walk" ? guardOn(view, to) : null;
      const deathEater = guard && expectedAt(view, you, guard);
      const rivals = phase.type === "walk" && !deathEater ? rivalsOn(view, you, to) : [];
      const move = walkMove(walk, bestHaul(view, you, found, wants));
      return { to, steps: walk.steps, found, deathEater, rivals, move };
    })
    .sort((one, other) => worth(other) - worth(one) || one.steps - other.steps);
}
