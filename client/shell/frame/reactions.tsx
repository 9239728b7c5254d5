import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { gallery } from "#client/tabletop/artwork.tsx";
import type { TableModel } from "#client/tabletop/table-model.ts";
import { Button } from "#client/ui/button.tsx";
import { Dialog } from "#client/ui/dialog.tsx";
import { Name } from "#client/ui/name.tsx";
import { playSound } from "#client/ui/sound.ts";
import { PHRASES } from "#shared/protocol/phrases.ts";
import { frameWords } from "../words/frame.ts";
import { type Line, phrases } from "./story.ts";
import "./reactions.css";

const SMILEY =
  "M256 24a232 232 0 1 0 0 464 232 232 0 0 0 0-464zm0 44a188 188 0 1 1 0 376 188 188 0 0 1 0-376zm-72 100a32 40 0 1 0 0 80 32 40 0 0 0 0-80zm144 0a32 40 0 1 0 0 80 32 40 0 0 0 0-80zM136 292a124 124 0 0 0 240 0z";
const SHOWN_MS = 2600;
const MOST_SHOWN = 3;

const words = frameWords.of("chat");
const { Artwork } = gallery("reactions", () => import("./reactions.art"));

/** A button for each set phrase, with its picture. */
export function Phrases({ model, onSaid }: { model: TableModel; onSaid?(): void }): JSX.Element {
  return (
    <div class="phrases">
      {PHRASES.map((phrase) => (
        <Button
          key={phrase}
          onClick={() => {
            onSaid?.();
            model.send({ type: "say", phrase });
          }}
        >
          <Artwork name={phrase} />
          {phrases.value[phrase]}
        </Button>
      ))}
    </div>
  );
}

export function ReactButton({ model }: { model: TableModel }): JSX.Element {
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const { react, silence } = words.value;
  const whyNot = model.snapshot.value.silent && silence;
  return (
    <>
      <Button
        kind="quiet"
        icon={SMILEY}
        label={react}
        whyNot={whyNot}
        onClick={() => setOpen(true)}
      />
      {open && (
        <Dialog title={react} onClose={close}>
          <Phrases model={model} onSaid={close} />
        </Dialog>
      )}
    </>
  );
}

/** Shows each new reaction over the board for a moment. The log announces it. */
export function Bubbles({ lines }: { lines: Line[] }): JSX.Element {
  const said = lines.filter(({ phrase }) => phrase);
  const latest = said.at(-1)?.id ?? 0;
  const [seen, setSeen] = useState(lines.at(-1)?.id ?? 0);
  useEffect(() => {
    if (latest <= seen) return undefined;
    playSound("pop");
    const timer = setTimeout(() => setSeen(latest), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [latest]);
  const fresh = said.filter(({ id }) => id > seen).slice(-MOST_SHOWN);
  return (
    <div class="bubbles" aria-hidden="true">
      {fresh.map(({ id, phrase = "", speaker }) => (
        <div key={id}>
          <Artwork name={phrase} />
          <Name>{speaker?.name ?? ""}</Name>
        </div>
      ))}
    </div>
  );
}
