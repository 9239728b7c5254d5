import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { BoardProps, GameClient, Scene } from "#client/tabletop/game-client.ts";
import type { TableModel } from "#client/tabletop/table-model.ts";
import { presetOf } from "#shared/engine/presets.ts";
import { hintFor } from "./hint.tsx";
import { Pointer } from "./pointer.tsx";

/** Whether the player may be a child who cannot read yet. */
export function useIsGentle({ client, snapshot }: TableModel, scene: Scene | null): boolean {
  const { options } = snapshot.value;
  const preset = useMemo(() => presetOf(client.game, options as object), [client, options]);
  return preset?.id === "gentle" || (scene !== null && client.isForBeginner?.(scene) === true);
}

/** Points at the next step, unasked: what the board marks as such, or else what the hint means. */
export function Guide({ client, board }: { client: GameClient; board: BoardProps }): JSX.Element {
  const deciding = board.moves.length > 0;
  const selectors = useMemo(
    () => [
      ".tt-back",
      ...((deciding && hintFor(client, board).advice?.point) || []),
      "[data-next]",
    ],
    [deciding, board.view],
  );
  return <Pointer selectors={selectors} />;
}
