import type { JSX } from "preact";
import { pieceAt } from "#client/tabletop/motion.ts";
import { draggable } from "#client/tabletop/targets.ts";
import { seatColour } from "#client/ui/seat-badge.tsx";
import type { Seat } from "#shared/engine/game.ts";
import { at, range } from "#shared/engine/list.ts";
import { type SquareId, squareOf } from "#shared/games/spell-master/content/board.ts";
import type { View } from "#shared/games/spell-master/shapes.ts";
import { placeOf } from "#shared/games/spell-master/turn.ts";
import type { Point } from "#shared/games/spell-master/wand/stroke.ts";
import { Medallion } from "./portrait.tsx";

const FIGURINE = "M-2.2 1.5a5 5 0 1 1 4.4 0L3.8 4.2Q0 6-3.8 4.2z";

/** Pawns on one square stand in a ring round it, the smaller the more they are. */
function spotOf({ wizards }: View, seat: Seat): Point & { size: number } {
  const square = placeOf(at(wizards, seat));
  const company = range(wizards.length).filter((each) => placeOf(at(wizards, each)) === square);
  const angle = (2 * Math.PI * company.indexOf(seat)) / company.length;
  const reach = company.length > 1 ? 3 + company.length * 0.3 : 0;
  const size = 1 / (0.85 + company.length * 0.15);
  const { x, y } = squareOf(square);
  return { x: x - Math.cos(angle) * reach, y: y - Math.sin(angle) * reach, size };
}

interface PawnProps {
  view: View;
  seat: Seat;
  /** The squares that it is walking over now. */
  path: SquareId[] | null;
  /** It can be dragged to a square within reach. */
  movable: boolean;
}

export function Pawn({ view, seat, path, movable }: PawnProps): JSX.Element | null {
  const { character } = at(view.wizards, seat);
  const place = spotOf(view, seat);
  if (!character) return null;
  const via = (path ?? [])
    .slice(0, -1)
    .map(squareOf)
    .map(({ x, y }) => [x, y] as const);
  return (
    <g
      class="sm-pawn"
      {...pieceAt(`pawn ${seat}`, [place.x, place.y], via)}
      {...(movable && draggable())}
    >
      {seat === view.turn && <circle r="12" fill="url(#sm-halo)" pointer-events="none" />}
      <g transform={`scale(${place.size})`}>
        <ellipse cy="4.4" rx="4.6" ry="1.6" fill="#000a" />
        <path d={FIGURINE} fill={seatColour(seat)} stroke="#fff" stroke-width=".6" />
        <g transform="translate(-4.4 -7.4) scale(.22)">
          <Medallion character={character} />
        </g>
      </g>
    </g>
  );
}
