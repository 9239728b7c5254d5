import type { JSX } from "preact";
import { pieceAt } from "#client/tabletop/motion.ts";
import { best } from "#shared/engine/list.ts";
import { SQUARES, type SquareId, squareOf } from "#shared/games/spell-master/content/board.ts";
import type { Medal } from "#shared/games/spell-master/shapes.ts";
import { distance, type Point } from "#shared/games/spell-master/wand/stroke.ts";
import "./medal.css";

/** A medal and its points, drawn round the origin. */
export function Rosette({ points }: { points?: number }): JSX.Element {
  return (
    <g class="sm-rosette">
      <path d="M-2.9 1.5-4 6l2-.6L-.8 7 0 2.5.8 7 2 5.4 4 6 2.9 1.5z" />
      <circle r="3.7" />
      {points ? <text y="1.45">+{points}</text> : <circle r="1.9" />}
    </g>
  );
}

/** A medal in a line of words, which say what it is. */
export function MedalIcon({ points }: { points?: number }): JSX.Element {
  return (
    <svg class="sm-medal-icon" viewBox="-4.5 -4.2 9 11.4" aria-hidden="true">
      <Rosette points={points} />
    </svg>
  );
}

const HALL_EDGE = 47;

/** Where a medal hangs from the middle of its desk: clear of the pawns there, and off other squares. */
function hookOf(desk: SquareId, pawns: number): Point {
  if (pawns === 0) return { x: -5, y: -4.4 };
  const { x, y } = squareOf(desk);
  const side = pawns === 1 ? 10 : 13;
  const crowd = pawns > 2 ? 2 : 0;
  const hooks = [-7, 0, 7].flatMap((along): Point[] => [
    { x: -side, y: along },
    { x: side, y: along },
    { x: along, y: 10 + crowd },
    { x: along, y: -12.6 - crowd },
  ]);
  return best(hooks, (offset) => {
    const place = { x: x + offset.x, y: y + offset.y };
    if (Math.max(Math.abs(place.x), Math.abs(place.y)) > HALL_EDGE) return -Infinity;
    const others = SQUARES.filter((_, id) => id !== desk).map((other) => distance(place, other));
    return Math.min(...others) - distance(place, { x, y });
  });
}

interface HungMedalProps {
  medal: Medal;
  rank: number;
  paid: boolean;
  /** How many stand on its desk. */
  pawns?: number;
}

/** A medal over its desk. It flies to the next one. */
export function HungMedal({ medal, rank, paid, pawns = 0 }: HungMedalProps): JSX.Element {
  const { x, y } = squareOf(medal.square);
  const hook = hookOf(medal.square, pawns);
  return (
    <g class={paid ? "sm-medal paid" : "sm-medal"} {...pieceAt(`medal ${rank}`, [x, y])}>
      <circle class="sm-medal-rim" r="5" />
      {pawns > 0 && <path class="sm-medal-rim" d={`M0 0L${hook.x} ${hook.y}`} />}
      <g transform={`translate(${hook.x} ${hook.y}) scale(${pawns > 0 ? 0.85 : 1})`}>
        <Rosette points={medal.points} />
      </g>
    </g>
  );
}
