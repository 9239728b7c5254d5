import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { TableModel } from "#client/tabletop/table-model.ts";
import { withWords } from "#client/ui/area.ts";
import { isShared } from "../frame/hand-over.tsx";
import type { TablePlace } from "../table/table-props.ts";
import { noteResult } from "./results.ts";

/** Puts a game that is over in the player's record, and gives what the ending shows of that. */
export function useRewards({ id, key }: TablePlace, model: TableModel): JSX.Element | null {
  const [rewards, setRewards] = useState<JSX.Element | null>(null);
  const snapshot = model.snapshot.value;
  useEffect(() => {
    const { game } = model.client;
    const ended = {
      snapshot,
      game,
      isLocal: key === null,
      isShared: isShared(model),
      at: Date.now(),
    };
    if (!noteResult(id, ended)) return;
    withWords(import("./rewards.tsx"))
      .then(({ rewardsNow }) => rewardsNow())
      .then(setRewards, () => undefined);
  }, [id, snapshot.status]);
  return rewards;
}
