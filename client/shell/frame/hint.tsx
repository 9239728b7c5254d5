import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Advice, BoardProps, GameClient } from "#client/tabletop/game-client.ts";
import { Button } from "#client/ui/button.tsx";
import { Dialog } from "#client/ui/dialog.tsx";
import { language } from "#client/ui/language.ts";
import { useSpoken } from "#client/ui/speech.ts";
import { seeded } from "#shared/engine/chance.ts";
import type { Shapes } from "#shared/engine/game.ts";
import bulb from "~icons/game-icons/light-bulb";
import { frameWords } from "../words/frame.ts";
import { Pointer } from "./pointer.tsx";
import "./hint.css";

const words = frameWords.of("hint");

/** What the bot would do, from the player's own view. */
export function hintFor(
  client: GameClient,
  board: BoardProps,
): { move: Shapes["move"]; advice: Advice | null } {
  const move = client.game.bot(board.view, "normal", seeded("hint"));
  return { move, advice: client.advise(move, board) };
}

interface HintProps {
  client: GameClient;
  board: BoardProps;
  /** The next step is being pointed at already. */
  guided: boolean;
  /** A hint may name a card in hand, so it is not read aloud in company. */
  overheard: boolean;
}

/** Give it a new `key` for each decision. */
export function Hint({ client, board, guided, overheard }: HintProps): JSX.Element {
  // Once the words are closed the light stays, so that the player can make the move on the board.
  const [shown, setShown] = useState<"nothing" | "words" | "light">("nothing");
  const asked = shown !== "nothing";
  // Where seats decide together, another may take what was advised while the hint is being read.
  const hint = useMemo(
    () => (asked ? hintFor(client, board) : null),
    [asked, board.view, language.value],
  );
  const text = words.value;
  const advice = shown === "words" && !overheard && hint?.advice;
  useSpoken("hint", advice ? `${advice.what} ${advice.why}` : null);
  return (
    <>
      <Button kind="quiet" icon={bulb} label={text.hint} onClick={() => setShown("words")} />
      {hint && shown === "words" && (
        <Dialog title={text.hint} class="hint-sheet" onClose={() => setShown("light")}>
          <p class="hint-what">{hint.advice?.what ?? text.alone}</p>
          {hint.advice && (
            <>
              <p class="hint-why">{hint.advice.why}</p>
              <div class="actions">
                {hint.advice.byHand && (
                  <Button kind="primary" onClick={() => setShown("light")}>
                    {text.show}
                  </Button>
                )}
                <Button
                  kind={hint.advice.byHand ? "plain" : "primary"}
                  onClick={() => {
                    setShown("nothing");
                    board.play(hint.move);
                  }}
                >
                  {text.play}
                </Button>
              </div>
            </>
          )}
        </Dialog>
      )}
      {hint?.advice && !guided && <Pointer selectors={hint.advice.point} />}
    </>
  );
}
