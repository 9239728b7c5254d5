import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "#client/ui/button.tsx";
import { Dialog } from "#client/ui/dialog.tsx";
import { playerWords } from "../words/player.ts";
import type { Trouble } from "./link.ts";

interface SureProps {
  title: string;
  /** The button that does it. Without one, the dialog can only be closed. */
  accept?: string | undefined;
  /** Gives what went wrong, which keeps the dialog open. */
  act(): Promise<Trouble | null>;
  onClose(): void;
  children: ComponentChildren;
}

/** Asks before something grave is done to the player's data. */
export function Sure({ title, accept, act, onClose, children }: SureProps): JSX.Element {
  const [state, setState] = useState<Trouble | "busy" | null>(null);
  const text = playerWords.value;
  const go = async (): Promise<void> => {
    setState("busy");
    const trouble = await act();
    setState(trouble);
    if (!trouble) onClose();
  };
  const foot = (
    <>
      <Button onClick={onClose}>{text.cancel}</Button>
      {accept && (
        <Button kind="primary" whyNot={state === "busy" && text.devices.busy} onClick={go}>
          {accept}
        </Button>
      )}
    </>
  );
  return (
    <Dialog title={title} foot={foot} onClose={onClose}>
      {children}
      {state && state !== "busy" && (
        <p class="player-trouble" role="alert">
          {text.trouble[state]}
        </p>
      )}
    </Dialog>
  );
}
