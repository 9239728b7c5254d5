import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { api } from "#client/net/site.ts";
import { Button } from "#client/ui/button.tsx";
import { Dialog } from "#client/ui/dialog.tsx";
import { explain } from "#client/ui/errors.ts";
import { toast } from "#client/ui/toast.tsx";
import { HISTORY } from "#shared/protocol/handshake.ts";
import type { TableEvent } from "#shared/protocol/snapshot.ts";
import type { TableProps } from "../table/table-props.ts";
import { frameWords } from "../words/frame.ts";
import { Composer } from "./composer.tsx";
import { Log } from "./log.tsx";
import { Phrases, ReactButton } from "./reactions.tsx";
import { chatOf, storyOf } from "./story.ts";

const words = frameWords.of("chat");

type Props = Pick<TableProps, "place" | "model">;

/** The log goes back only so far, so the whole chat is fetched when it is asked for. */
function WholeChat({ place, model }: Props): JSX.Element {
  const [events, setEvents] = useState<TableEvent[] | null>(null);
  const open = async (): Promise<void> => {
    const reply = await api.chat(place.id, place.key ?? undefined);
    if ("error" in reply) toast(explain(reply.error));
    else setEvents(reply.events);
  };
  const text = words.value;
  return (
    <>
      <Button kind="quiet" onClick={open}>
        {text.whole}
      </Button>
      {events && (
        <Dialog title={text.whole} size="side" class="log-sheet" onClose={() => setEvents(null)}>
          <Log lines={chatOf(model, events)} empty={text.none} />
        </Dialog>
      )}
    </>
  );
}

/** Free text at a private table, and set phrases at a listed one. */
export function Chat({ place, model, history }: Props & { history?: boolean }): JSX.Element {
  const { listed, locked, silent, seq } = model.snapshot.value;
  const readers = locked ? "locked" : listed ? "listed" : "link";
  const text = words.value;
  const composer = listed ? (
    <Phrases model={model} />
  ) : (
    <Composer to={model} label={text.message}>
      <ReactButton model={model} />
    </Composer>
  );
  return (
    <>
      {history && (
        <div class="chat-history">
          <Log lines={storyOf(model)} />
        </div>
      )}
      {seq > HISTORY && !listed && <WholeChat place={place} model={model} />}
      {silent ? <p class="hint">{text.silence}</p> : composer}
      <p class="hint chat-readers">{text.readers[readers]}</p>
    </>
  );
}
