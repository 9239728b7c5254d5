import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { TableModel } from "#client/tabletop/table-model.ts";
import { Button } from "#client/ui/button.tsx";
import { LIMITS } from "#shared/protocol/limits.ts";
import plane from "~icons/game-icons/paper-plane";
import { frameWords } from "../words/frame.ts";
import { Log } from "./log.tsx";
import { Phrases, ReactButton } from "./reactions.tsx";
import { storyOf } from "./story.ts";

const words = frameWords.of("chat");

function Composer({ model }: { model: TableModel }): JSX.Element {
  const { listed, silent } = model.snapshot.value;
  const [draft, setDraft] = useState("");
  const text = words.value;
  const send = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (draft.trim() === "") return;
    setDraft("");
    if (!(await model.send({ type: "chat", text: draft }))) setDraft((typed) => typed || draft);
  };
  if (silent) return <p class="hint">{text.silence}</p>;
  if (listed) return <Phrases model={model} />;
  return (
    <form class="chat" onSubmit={send}>
      <ReactButton model={model} />
      <input
        type="text"
        class="input"
        aria-label={text.message}
        placeholder={text.message}
        maxLength={LIMITS.chatLength}
        value={draft}
        onInput={(event) => setDraft(event.currentTarget.value)}
      />
      <Button submit icon={plane} label={text.send} />
    </form>
  );
}

/** Free text at a private table, and set phrases at a listed one. */
export function Chat({ model, history }: { model: TableModel; history?: boolean }): JSX.Element {
  const { listed, locked } = model.snapshot.value;
  const readers = locked ? "locked" : listed ? "listed" : "link";
  return (
    <>
      {history && (
        <div class="chat-history">
          <Log lines={storyOf(model)} />
        </div>
      )}
      <Composer model={model} />
      <p class="hint chat-readers">{words.value.readers[readers]}</p>
    </>
  );
}
