import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { BoardProps } from "#client/tabletop/game-client.ts";
import { Icon } from "#client/ui/icon.tsx";
import type { Seat } from "#shared/engine/game.ts";
import { resample, unpack } from "#shared/games/spell-master/wand/stroke.ts";
import { wand } from "../icons.ts";
import type { PadProps } from "./pad.tsx";
import { useInk } from "./use-ink.ts";

const INK = "ink";
const POINTS_SENT = 40;
/** Four signals a second at most. Each carries the whole line, so a lost one does no harm. */
const INTERVAL_MS = 250;

/** A pad's `onInk`, which shows the line to everyone else as it is drawn. */
export function useInkSignal(signal: BoardProps["signal"]): NonNullable<PadProps["onInk"]> {
  const sent = useRef(0);
  return (points, finished) => {
    if (!finished && performance.now() - sent.current < INTERVAL_MS) return;
    sent.current = performance.now();
    const line = points.length > POINTS_SENT ? resample(points, POINTS_SENT) : points;
    signal(
      INK,
      line.flatMap(({ x, y }) => [Math.round(x), Math.round(y)]),
    );
  };
}

function isLine(data: unknown): data is number[] {
  return Array.isArray(data) && data.length <= 2 * POINTS_SENT && data.every(Number.isFinite);
}

interface LiveInkProps {
  table: Pick<BoardProps, "onSignal" | "listed">;
  seat: Seat;
  fades: boolean;
}

/** Another player's wand. Among strangers it stays dark, since anything could be drawn. */
export function LiveInk({ table: { onSignal, listed }, seat, fades }: LiveInkProps): JSX.Element {
  const [canvas, ink] = useInk(fades);
  useEffect(
    () =>
      onSignal((from, kind, data) => {
        if (!listed && from === seat && kind === INK && isLine(data))
          ink.current?.show(unpack(data));
      }),
    [seat, onSignal, listed],
  );
  return (
    <div class="sm-pad watched">
      <Icon shape={wand} />
      <canvas ref={canvas} />
    </div>
  );
}
