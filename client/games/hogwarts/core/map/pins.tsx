import type { ReadonlySignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import type { SquareId } from "#shared/games/hogwarts/core/map.ts";
import { clamp, type Framing } from "./camera.ts";
import { pointOf } from "./geometry.ts";

/** From a pin's middle to its point, in pixels of the screen. */
const REACH = 28;
/** The plaque and the zoom buttons lie along the top. */
const TOP_MARGIN = 74;

interface PinsProps {
  /** A signal, so that a drag redraws these and not the whole map. */
  sight: ReadonlySignal<Framing | null>;
  /** Always pinned. */
  beacons: readonly SquareId[];
  /** Pinned only while out of sight. */
  bearings: readonly SquareId[];
  face(square: SquareId): ComponentChildren;
}

/** Pins keep their size at any zoom. For a square out of sight, one waits at the window's edge. */
export function Pins({ sight, beacons, bearings, face }: PinsProps): JSX.Element | null {
  const squares = [...new Set([...beacons, ...bearings])];
  if (squares.length === 0 || !sight.value) return null;
  const { middle, scale, size } = sight.value;
  const [width, height] = size;
  return (
    <div aria-hidden="true">
      {squares.map((id) => {
        const [x, y] = pointOf(id);
        const [toX, toY] = [
          (x - middle[0]) * scale + width / 2,
          (y - middle[1]) * scale + height / 2,
        ];
        const inSight = toX > 0 && toX < width && toY > 0 && toY < height;
        if (inSight && !beacons.includes(id)) return null;
        const left = clamp(toX, REACH, width - REACH);
        const top = clamp(inSight ? toY - REACH : toY, TOP_MARGIN, height - REACH);
        const heading = Math.atan2(toY - top, toX - left);
        return (
          <span
            key={id}
            class="hw-pin"
            data-square={id}
            style={{ translate: `${left}px ${top}px`, "--heading": `${heading}rad` }}
          >
            {face(id)}
          </span>
        );
      })}
    </div>
  );
}
