import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "#client/ui/button.tsx";
import { Dialog } from "#client/ui/dialog.tsx";
import { playerWords } from "../words/player.ts";
import { secretIn } from "./sealing.ts";

const words = playerWords.of("paste");

/** An iPhone opens every link in Safari, so this is the only way for one to reach the installed app. */
export function PasteLink({ onClose }: { onClose(): void }): JSX.Element {
  const [typed, setTyped] = useState("");
  const [refused, setRefused] = useState(false);
  const text = words.value;
  const open = (event: Event): void => {
    event.preventDefault();
    const secret = secretIn(typed);
    if (secret === null) {
      setRefused(true);
      return;
    }
    onClose();
    location.replace(`#link=${secret}`);
  };
  return (
    <Dialog title={text.title} onClose={onClose}>
      <form class="player-paste" onSubmit={open}>
        <label class="field">
          <span class="field-label">{text.label}</span>
          <input
            type="text"
            class="input"
            inputMode="url"
            autocomplete="off"
            autocapitalize="none"
            spellcheck={false}
            value={typed}
            onInput={(event) => {
              setTyped(event.currentTarget.value);
              setRefused(false);
            }}
          />
        </label>
        <p class={refused ? "player-trouble" : "hint"} role="status">
          {refused && text.wrong} {text.where}
        </p>
        <Button submit kind="primary">
          {text.open}
        </Button>
      </form>
    </Dialog>
  );
}
