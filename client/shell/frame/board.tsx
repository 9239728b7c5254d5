import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { BoardProps } from "#client/tabletop/game-client.ts";
import { Gentle } from "#client/tabletop/gentle.ts";
import { Overheard } from "#client/tabletop/spoken.ts";
import { Surface } from "#client/tabletop/surface.tsx";
import type { TableModel } from "#client/tabletop/table-model.ts";
import { useIsGentle } from "./guide.tsx";
import { isOverheard } from "./hand-over.tsx";

interface GameBoardProps {
  model: TableModel;
  board: BoardProps;
  tableId?: string | undefined;
}

/** A game's board, on all that the kit gives it. */
export function GameBoard({ model, board, tableId }: GameBoardProps): JSX.Element {
  const { client } = model;
  const gentle = useIsGentle(model, board);
  const drawn = useMemo(() => <client.Board {...board} />, [client, board]);
  return (
    <>
      <p class="visually-hidden">{client.describe(board)}</p>
      <Surface key={board.you} board={board} tableId={tableId}>
        <Gentle.Provider value={gentle}>
          <Overheard.Provider value={isOverheard(model)}>{drawn}</Overheard.Provider>
        </Gentle.Provider>
      </Surface>
    </>
  );
}
