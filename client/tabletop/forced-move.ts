import { useEffect, useMemo, useState } from "preact/hooks";
import { animation } from "#client/ui/preferences.ts";
import type { Shapes } from "#shared/engine/game.ts";
import { isTableEvent } from "#shared/protocol/table-events.ts";
import type { BoardProps, GameClient } from "./game-client.ts";
import type { TableModel } from "./table-model.ts";

/** Long enough to see that the turn came round. */
export const PAUSE_MS = 250;

/** The move that plays itself in this view, if there is one. */
export function forcedMove<S extends Shapes>(
  client: GameClient<S>,
  view: S["view"],
  [only, other]: S["move"][],
): S["move"] | null {
  return only && !other && !client.awaitsTap(only, view) ? only : null;
}

/** Whoever takes a move back must be able to take back the one before it too. */
function wasUndone({ playback }: Pick<TableModel, "playback">): boolean {
  const last = playback.log.value.findLast(({ event }) => event.type !== "chat")?.event;
  return last !== undefined && isTableEvent(last) && "notice" in last && last.notice === "undone";
}

/**
 * The board, on which a choice with one answer is not offered but played. It is tried once: if the
 * table refuses it, the player is asked after all.
 */
export function useForcedMoves<S extends Shapes>(
  model: TableModel<S>,
  active = true,
): BoardProps<S> | null {
  const board = model.board.value;
  const { you, seats } = model.snapshot.value;
  const [tried, setTried] = useState({ model, decision: -1 });
  const isNew = board && (tried.model !== model || board.decision > tried.decision);
  const present = you !== null && !seats[you]?.standIn;
  const forced =
    active && isNew && present && !wasUndone(model)
      ? forcedMove(model.client, board.view, board.moves)
      : null;
  const due = forced !== null && board?.event === null;
  useEffect(() => {
    if (!due || !board) return undefined;
    const play = (): void => {
      setTried({ model, decision: board.decision });
      board.play(forced);
    };
    const timer = setTimeout(play, animation.peek() === "none" ? 0 : PAUSE_MS);
    return () => clearTimeout(timer);
  }, [due, board]);
  return useMemo(() => (board && forced ? { ...board, moves: [] } : board), [board, forced]);
}
