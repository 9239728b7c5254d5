import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { DailyWords } from "#client/tabletop/daily.ts";
import { useForcedMoves } from "#client/tabletop/forced-move.ts";
import type { TableModel } from "#client/tabletop/table-model.ts";
import { Button } from "#client/ui/button.tsx";
import { Dialog } from "#client/ui/dialog.tsx";
import { hints } from "#client/ui/preferences.ts";
import cycle from "~icons/game-icons/cycle";
import { EndingDialog } from "../ending/ending.tsx";
import { useAwake } from "../frame/awake.ts";
import { Banners } from "../frame/banners.tsx";
import { GameLayout } from "../frame/game-layout.tsx";
import { Menu } from "../frame/menu.tsx";
import { HintOrResult } from "../frame/tools.tsx";
import { dailyWords } from "../words/daily.ts";
import type { Attempt } from "./attempt.ts";
import type { Day } from "./calendar.ts";
import { noteTry, resultOn, UNAIDED_TRIES } from "./results.ts";
import { ShareResult, Stars, verdictOf } from "./share.tsx";

interface Props {
  day: Day;
  words: DailyWords;
  attempt: Attempt;
  model: TableModel;
  warning: string | undefined;
  onAgain(): void;
}

function Onwards({ day, words, won, onAgain }: Props & { won: boolean }): JSX.Element {
  const text = dailyWords.value;
  const result = resultOn(day);
  const helped = result.tries === UNAIDED_TRIES && hints.value !== "never";
  return (
    <>
      <p class="daily-result">
        <Stars stars={result.stars} /> {verdictOf(result)}
        {result.stars === 0 && helped && <small>{text.helped}</small>}
      </p>
      {won ? (
        <ShareResult day={day} words={words} primary />
      ) : (
        <Button kind="primary" icon={cycle} onClick={onAgain}>
          {text.again}
        </Button>
      )}
      <a class="button" href={`/daily/${day}`}>
        {text.others}
      </a>
    </>
  );
}

/** A try's table. No move is taken back, and hints come only once they cost no star. */
export function DailyFrame(props: Props): JSX.Element | null {
  const { day, words, attempt, model, warning, onAgain } = props;
  const board = useForcedMoves(model);
  const [dismissed, setDismissed] = useState(false);
  const [asking, setAsking] = useState(false);
  useAwake(model);
  const { seats, outcome } = model.snapshot.value;
  const begun = (seats[0]?.n ?? 0) > 0;
  const won = outcome?.winners.includes(0) ?? false;
  // Not an effect: the ending that this same pass may draw reads the result.
  useMemo(() => begun && noteTry(day, attempt.number, won), [begun, won]);
  if (!board) return null;

  const text = dailyWords.value;
  const wasWon = resultOn(day).stars > 0;
  const hinted = hints.value !== "never" && (attempt.number > UNAIDED_TRIES || wasWon);
  const goal =
    attempt.number > 1 && !wasWon ? text.attempt(attempt.number, words.goal) : words.goal;
  const tools = (
    <>
      {begun && (
        <Button
          kind="quiet"
          icon={cycle}
          label={text.restart}
          onClick={outcome ? onAgain : () => setAsking(true)}
        />
      )}
      <HintOrResult
        model={model}
        board={board}
        hinted={hinted}
        onResult={() => setDismissed(false)}
      />
    </>
  );
  return (
    <>
      <GameLayout
        model={model}
        board={board}
        tableId={attempt.save}
        status={begun ? undefined : goal}
        tools={tools}
        menu={<Menu place={{ id: attempt.save, key: null }} model={model} />}
        banners={<Banners model={model} warning={warning} />}
      />
      {board.outcome && !dismissed && (
        <EndingDialog
          model={model}
          scene={board}
          outcome={board.outcome}
          onClose={() => setDismissed(true)}
          next={<Onwards {...props} won={won} />}
        />
      )}
      {asking && (
        <Dialog title={text.restart} onClose={() => setAsking(false)}>
          <p>{text.restartText}</p>
          <Button kind="primary" icon={cycle} onClick={onAgain}>
            {text.again}
          </Button>
        </Dialog>
      )}
    </>
  );
}
