import type { JSX } from "preact";
import type { BoardProps } from "#client/tabletop/game-client.ts";
import type { TableModel } from "#client/tabletop/table-model.ts";
import { Button } from "#client/ui/button.tsx";
import trophy from "~icons/game-icons/trophy-cup";
import { frameWords } from "../words/frame.ts";
import { isOverheard } from "./hand-over.tsx";
import { Hint } from "./hint.tsx";

const words = frameWords.of("frame");

interface HintOrResultProps {
  model: TableModel;
  board: BoardProps;
  /** Hints may be asked for. */
  hinted: boolean;
  /** The next step is being pointed at already. */
  guided?: boolean;
  onResult(): void;
}

/** The status line's button for a hint while there is a decision, and for the ending once it is over. */
export function HintOrResult(props: HintOrResultProps): JSX.Element | null {
  const { model, board, hinted, guided = false, onResult } = props;
  if (board.outcome)
    return <Button kind="quiet" icon={trophy} label={words.value.result} onClick={onResult} />;
  if (!hinted || board.moves.length === 0) return null;
  return (
    <Hint
      key={board.decision}
      client={model.client}
      board={board}
      guided={guided}
      overheard={isOverheard(model)}
    />
  );
}
