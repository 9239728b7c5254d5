import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { namesOf, ownName } from "#client/tabletop/names.ts";
import { Button } from "#client/ui/button.tsx";
import { toast } from "#client/ui/toast.tsx";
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

export function UndoBanner({ model }: Pick<TableProps, "model">): JSX.Element | null {
  const { seats, you, undoRequest } = model.snapshot.value;
  const answer = (accept: boolean) => () => model.send({ type: "answerUndo", accept });
  const text = words.value;
  if (you === null || !undoRequest) return null;
  if (undoRequest.seat === you) {
    return (
      <Banner>
        {text.asked}
        <Button onClick={answer(false)}>{text.withdraw}</Button>
      </Banner>
    );
  }
  if (!undoRequest.waiting.includes(you)) return null;
  return (
    <Banner>
      {text.asks(namesOf(seats)[undoRequest.seat] ?? "")}
      <Button onClick={answer(true)}>{text.allow}</Button>
      <Button onClick={answer(false)}>{text.decline}</Button>
    </Banner>
  );
}

/** What the player must know before anything on the board. */
export function Banners({ model, warning }: Pick<TableProps, "model" | "warning">): JSX.Element {
  const { seats, you, keptSeat, paused, status } = model.snapshot.value;
  const standIn = seats[you ?? keptSeat ?? -1]?.standIn;
  const canReturn =
    status === "playing" &&
    (standIn === "timeout" || standIn === "left" || (paused && standIn === null));
  const lapses = model.lapsedUndos.value;
  useEffect(() => {
    if (lapses > 0 && you !== null) toast(words.value.lapsed);
  }, [lapses]);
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
      <UndoBanner model={model} />
    </>
  );
}
