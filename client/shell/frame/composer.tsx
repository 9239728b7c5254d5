import { type Signal, signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "#client/ui/button.tsx";
import { LIMITS } from "#shared/protocol/limits.ts";
import plane from "~icons/game-icons/paper-plane";
import { frameWords } from "../words/frame.ts";

const words = frameWords.of("chat");

interface Sender {
  /** Resolves to whether the line was accepted, however long the network is away. */
  send(command: { type: "chat"; text: string }): Promise<boolean>;
}

/** The lines that are on their way. They outlast the sheet that they were typed in. */
const outboxes = new WeakMap<Sender, Signal<{ text: string }[]>>();

interface ComposerProps {
  to: Sender;
  label: string;
  /** Before the box. */
  children?: ComponentChildren;
}

export function Composer({ to, label, children }: ComposerProps): JSX.Element {
  const [draft, setDraft] = useState("");
  const outbox = outboxes.get(to) ?? signal([]);
  outboxes.set(to, outbox);
  const text = words.value;
  const send = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (draft.trim() === "") return;
    const line = { text: draft };
    setDraft("");
    outbox.value = [...outbox.value, line];
    const accepted = await to.send({ type: "chat", ...line });
    outbox.value = outbox.value.filter((other) => other !== line);
    if (!accepted) setDraft((typed) => typed || draft);
  };
  return (
    <>
      {outbox.value.map((line, index) => (
        <p key={index} class="chat-waiting">
          <bdi>{line.text}</bdi> <span class="hint">{text.waiting}</span>
        </p>
      ))}
      <form class="chat" onSubmit={send}>
        {children}
        <input
          type="text"
          class="input"
          aria-label={label}
          placeholder={label}
          maxLength={LIMITS.chatLength}
          value={draft}
          onInput={(event) => setDraft(event.currentTarget.value)}
        />
        <Button submit icon={plane} label={text.send} />
      </form>
    </>
  );
}
