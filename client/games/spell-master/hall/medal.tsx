import type { JSX } from "preact";
import { pieceAt } from "#client/tabletop/motion.ts";
import { squareOf } from "#shared/games/spell-master/content/board.ts";
import type { Medal } from "#shared/games/spell-master/shapes.ts";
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

/** Below this, a medal that hung under the pawns would leave the hall. */
const BOTTOM_ROW = 34;

/** Where a medal hangs from the middle of its desk: clear of the pawns there. */
function hookOf(y: number, pawns: number): string {
  if (pawns === 0) return "translate(-5 -4.4)";
  if (y > BOTTOM_ROW) return "translate(12 3) scale(.75)";
  return `translate(0 ${pawns > 2 ? 11.6 : 9.6}) scale(.75)`;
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
  return (
    <g class={paid ? "sm-medal paid" : "sm-medal"} {...pieceAt(`medal ${rank}`, [x, y])}>
      <circle class="sm-medal-rim" r="5" />
      <g transform={hookOf(y, pawns)}>
        <Rosette points={medal.points} />
      </g>
    </g>
  );
}
