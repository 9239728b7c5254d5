import type { ComponentChildren, JSX } from "preact";
import { namesOf, ownName } from "#client/tabletop/names.ts";
import { Button } from "#client/ui/button.tsx";
import type { TableProps } from "../table/table-props.ts";
import { frameWords } from "../words/frame.ts";

const words = frameWords.of("banners");

function Banner({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <p class="banner" role="alert">
      {children}
    </p>
  );
}

/** What the player must know before anything on the board. */
export function Banners({ model, warning }: Pick<TableProps, "model" | "warning">): JSX.Element {
  const { seats, you, keptSeat, paused, undoRequest, status } = model.snapshot.value;
  const standIn = seats[you ?? keptSeat ?? -1]?.standIn;
  const canReturn =
    status === "playing" &&
    (standIn === "timeout" || standIn === "left" || (paused && standIn === null));
  const answer = (accept: boolean) => () => model.send({ type: "answerUndo", accept });
  const text = words.value;
  return (
    <>
      {warning && <Banner>{warning}</Banner>}
      {(canReturn || paused) && (
        <Banner>
          {paused ? text.paused : text.standIn}
          {canReturn && (
            <Button onClick={() => model.send({ type: "sit", name: ownName() })}>
              {text.back}
            </Button>
          )}
        </Banner>
      )}
      {undoRequest && undoRequest.seat === you && <Banner>{text.asked}</Banner>}
      {you !== null && undoRequest?.waiting.includes(you) && (
        <Banner>
          {text.asks(namesOf(seats)[undoRequest.seat] ?? "")}
          <Button onClick={answer(true)}>{text.allow}</Button>
          <Button onClick={answer(false)}>{text.decline}</Button>
        </Banner>
      )}
    </>
  );
}
