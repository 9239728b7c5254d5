import { startFight } from "./combat.ts";
import { meet } from "./meeting.ts";
import { pawnOf } from "./pawns.ts";
import { ordersAfter, ordersOf } from "./phase.ts";
import { endOf, meetingOn, routes, walkFault } from "./routes.ts";
import type { Rule } from "./shapes.ts";
import { stopOnSquare } from "./squares.ts";
import { pickUp } from "./tokens.ts";
import { wayOf } from "./way.ts";

/** The dark side moves its pawns in any order. */
export const walk: Rule<"walk"> = {
  offers: (known) => ordersOf(known).flatMap((order) => routes(known, order)),
  fault: (known, _seat, move) => walkFault(known, move),
  apply(state, _seat, move, step) {
    const { path, take, foe } = move;
    const pawn = pawnOf(state, move.pawn);
    const meeting = meetingOn(state, pawn, path, take);
    step.emit({
      type: "walked",
      pawn: pawn.sheet,
      from: pawn.square,
      path,
      way: wayOf(pawn.square, path),
    });
    pawn.square = endOf(move);
    if (state.phase.type === "walk") state.phase.orders = ordersAfter(state, pawn.sheet);
    for (const token of take) pickUp(state, pawn, token, step);

    if (meeting) meet(state, step);
    else if (foe) startFight(state, [pawn.sheet, foe], step);
    else stopOnSquare(state, pawn, step);
  },
};
