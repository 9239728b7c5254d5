import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { DraftScope } from "./draft.ts";
import { Focus } from "./focus.ts";
import type { BoardProps } from "./game-client.ts";
import { watchPieces } from "./motion.ts";
import { Pace } from "./pace.ts";
import { onRedraw } from "./redraws.ts";
import "./surface.css";

interface SurfaceProps {
  board: Pick<BoardProps, "you" | "moves" | "pace">;
  /** The table's id, under which half-given answers are kept. Without it they are not. */
  tableId?: string | undefined;
  children: ComponentChildren;
}

/** What every board lies on. It makes pieces travel, and leads the keyboard. */
export function Surface({ board, tableId, children }: SurfaceProps): JSX.Element {
  const { you, pace } = board;
  const element = useRef<HTMLDivElement>(null);
  const latest = useRef(board);
  latest.current = board;
  useLayoutEffect(() => {
    const root = element.current;
    if (!root) return undefined;
    const mounted = new AbortController();
    const focus = new Focus(root, mounted.signal);
    const stop = onRedraw(() => {
      const travel = watchPieces(root, () => latest.current.pace);
      return () => {
        travel();
        focus.relay(latest.current.moves.length > 0);
      };
    });
    return () => {
      stop();
      mounted.abort();
    };
  }, []);
  const scope = tableId === undefined ? null : `${tableId} ${you}`;
  return (
    <div ref={element} class="tt-surface" tabIndex={-1}>
      <DraftScope.Provider value={scope}>
        <Pace.Provider value={pace}>{children}</Pace.Provider>
      </DraftScope.Provider>
    </div>
  );
}
