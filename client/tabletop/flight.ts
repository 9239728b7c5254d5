import { useEffect, useState } from "preact/hooks";
import { at, sum } from "#shared/engine/list.ts";
import { distance, type Point } from "./geometry.ts";
import { isCalm } from "./motion.ts";

/** The die lies still for the end of its event, so that its face can be read. */
const MOVING_SHARE = 0.85;

export interface Progress {
  /** The points passed so far, then where the die is. */
  trail: Point[];
  /** The share of the path that is behind it. */
  done: number;
}

function along(path: readonly Point[], done: number): Point[] {
  const lengths = path.slice(1).map((point, index) => distance(at(path, index), point));
  let left = done * sum(lengths);
  for (const [index, length] of lengths.entries()) {
    if (done < 1 && left < length) {
      const [[fromX, fromY], [toX, toY]] = [at(path, index), at(path, index + 1)];
      const share = left / length;
      return [
        ...path.slice(0, index + 1),
        [fromX + (toX - fromX) * share, fromY + (toY - fromY) * share],
      ];
    }
    left -= length;
  }
  return [...path, at(path, path.length - 1)];
}

/**
 * Follows a thrown die frame by frame from when the component mounts, slowing as friction would, for
 * a board that must answer what it hits on the way.
 */
export function useFlight(path: readonly Point[], pace: number): Progress {
  const still = isCalm();
  const [time, setTime] = useState(still ? 1 : 0);
  useEffect(() => {
    if (still) return;
    const duration = pace * MOVING_SHARE;
    const start = performance.now();
    let frame = requestAnimationFrame(function tick(): void {
      const elapsed = Math.min(1, (performance.now() - start) / duration);
      setTime(elapsed);
      if (elapsed < 1) frame = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(frame);
  }, []);
  const done = 1 - (1 - time) ** 2;
  return { trail: along(path, done), done };
}
