import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { STARTING_POINT, useGentle } from "#client/tabletop/gentle.ts";
import { at } from "#shared/engine/list.ts";
import { outline } from "#shared/games/spell-master/wand/gesture.ts";
import { distance, fit, type Point, resample } from "#shared/games/spell-master/wand/stroke.ts";
import { PAD_SIZE } from "./ink.ts";
import "./wand.css";

const MARGIN = 14;
const ARROW_ROOM = 11;
/** A hand, with the tip of its finger on the origin. */
const FINGER =
  "M-1.5 1a1.5 1.5 0 0 1 3 0v4.5q1.5-1 2.6.4 1.6-.7 2.4.7 2.3-.4 2.3 1.9v3.5q0 4.5-4.5 4.5h-2q-2.5 0-4-2.5l-3-4.5q.8-2.2 3.2.5z";

/** A line as it lies on a pad or a card. */
export function framed(points: readonly Point[]): Point[] {
  return fit(points, PAD_SIZE - 2 * MARGIN).map(({ x, y }) => ({ x: x + MARGIN, y: y + MARGIN }));
}

interface FigureProps {
  /** A card's gesture, or the points that someone drew. */
  line: string | readonly Point[];
  /** Whether a light runs along it. */
  moving?: boolean;
  /** In a gentle game, the arrow shows its start, and a finger goes along it. */
  pointed?: boolean;
  label?: string;
}

/** A gesture, with a dot where it starts and an arrow where it ends. */
export function Figure({ line, moving = false, pointed, label }: FigureProps): JSX.Element {
  const points = useMemo(() => framed(typeof line === "string" ? outline(line) : line), [line]);
  const path = points.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join(" ");
  const start = points[0];
  return (
    <svg
      class="sm-figure"
      viewBox={`0 0 ${PAD_SIZE} ${PAD_SIZE}`}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      <polyline class="sm-figure-line" points={path} />
      {start && <Arrow points={points} />}
      {moving && <polyline class="sm-figure-light" points={path} pathLength={1} />}
      {start && (
        <circle
          class="sm-figure-start"
          cx={start.x}
          cy={start.y}
          r="4.5"
          {...(pointed && STARTING_POINT)}
        />
      )}
      {useGentle() && pointed && (
        <path class="sm-finger" d={FINGER} style={{ offsetPath: `path("M${path}")` }} />
      )}
    </svg>
  );
}

function Arrow({ points }: { points: Point[] }): JSX.Element {
  const spaced = resample(points, 60);
  // On a line that closes, the arrow stops short of the dot, which would hide it.
  const clear = spaced.findLastIndex((point) => distance(point, at(spaced, 0)) > ARROW_ROOM);
  const tip = clear > 0 ? clear : spaced.length - 1;
  const [before, end] = [at(spaced, tip - 1), at(spaced, tip)];
  const degrees = (Math.atan2(end.y - before.y, end.x - before.x) * 180) / Math.PI;
  return (
    <path
      class="sm-figure-arrow"
      d="M6 0-4-5.5-2 0-4 5.5z"
      transform={`translate(${end.x} ${end.y}) rotate(${degrees})`}
    />
  );
}
