import { useState } from "preact/hooks";
import type { BoardProps } from "#client/tabletop/game-client.ts";
import type { TableModel } from "#client/tabletop/table-model.ts";
import type { Seat } from "#shared/engine/game.ts";
import type { Move } from "#shared/games/raid/move.ts";
import type { Raid } from "#shared/games/raid/shapes.ts";

/** The host's board, which becomes that of a seat in `playsFor` while that seat must decide. */
export function useStandIn(
  model: TableModel<Raid>,
  board: BoardProps<Raid>,
  playsFor: readonly Seat[],
): BoardProps<Raid> {
  const [pending, setPending] = useState<Move | null>(null);
  const { view, seats, actors } = model.snapshot.value;
  const seat = actors.find((actor) => playsFor.includes(actor) && !seats[actor]?.standIn);
  // The board shows another view while it catches up, or foresees a move of the host's own.
  if (seat === undefined || board.view !== view) return board;
  const theirs = { ...board.view, you: seat };
  const n = seats[seat]?.n ?? 0;
  const play = async (move: Move): Promise<void> => {
    if (pending) return;
    setPending(move);
    model.playback.skip();
    await model.send({ type: "move", for: seat, n, move });
    setPending(null);
  };
  const moves = pending ? [] : model.client.game.moves(theirs);
  return { ...board, view: theirs, you: seat, moves, play, pending, decision: n };
}
