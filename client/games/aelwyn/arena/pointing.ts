import { useEffect, useState } from "preact/hooks";
import type { BoardProps } from "#client/tabletop/game-client.ts";
import type { Seat } from "#shared/engine/game.ts";
import type { Aelwyn } from "#shared/games/aelwyn/shapes.ts";

const SHOWN_MS = 5000;

export interface Finger {
  seat: Seat;
  hex: number;
}

export interface Pointing {
  /** The latest last, and one for each seat at most. */
  fingers: Finger[];
  /** Null for a spectator, at one seat and under Silence. */
  point: ((hex: number) => void) | null;
}

export function usePointing({
  view,
  you,
  signal,
  onSignal,
  outcome,
}: BoardProps<Aelwyn>): Pointing {
  const [fingers, setFingers] = useState<Finger[]>([]);
  const show = (finger: Finger): void => {
    setFingers((shown) => [...shown.filter(({ seat }) => seat !== finger.seat), finger]);
    setTimeout(() => setFingers((shown) => shown.filter((each) => each !== finger)), SHOWN_MS);
  };
  useEffect(
    () =>
      onSignal((seat, kind, hex) => {
        if (kind === "point" && typeof hex === "number") show({ seat, hex });
      }),
    [onSignal],
  );
  if (view.spells.includes("silence")) return { fingers: [], point: null };
  if (you === null || view.seats === 1 || outcome) return { fingers, point: null };
  const point = (hex: number): void => {
    signal("point", hex);
    show({ seat: you, hex });
  };
  return { fingers, point };
}
