import type { ComponentChildren, JSX } from "preact";
import { Button } from "#client/ui/button.tsx";
import { Dialog } from "#client/ui/dialog.tsx";
import { Icon } from "#client/ui/icon.tsx";
import back from "~icons/game-icons/anticlockwise-rotation";
import cross from "~icons/game-icons/cross-mark";
import { useSpokenBox } from "./spoken.ts";
import { kitWords } from "./words/kit.ts";
import "./ask-first.css";

const words = kitWords.of("askFirst");

/** For a hint's `point`: the button that goes ahead. Without it the arrow shows the way back. */
export const sureOf = (id: string): string => `[data-sure="${id}"] > .tt-sure`;

interface AskFirstProps {
  /** Names the move, for `sureOf`. */
  id: string;
  /** What would be lost, in a sentence. */
  warning: string;
  /** The words and the picture of the button that goes ahead. */
  label: string;
  icon: string;
  onSure(): void;
  onBack(): void;
  class?: string;
  /** A picture of what would be lost. It is shown crossed out. */
  children: ComponentChildren;
}

/** Asks, in pictures, before a move that loses something. */
export function AskFirst(props: AskFirstProps): JSX.Element {
  const { id, warning, label, icon, onSure, onBack, children } = props;
  const box = useSpokenBox("card");
  return (
    <Dialog title={words.value.title} class={`tt-ask ${props.class ?? ""}`} onClose={onBack}>
      <div class="tt-stake" aria-hidden="true">
        {children}
        <Icon shape={cross} class="tt-lost" />
      </div>
      <div ref={box}>{warning}</div>
      <div class="actions" data-sure={id}>
        <Button kind="primary" class="tt-back" icon={back} onClick={onBack}>
          {words.value.back}
        </Button>
        <Button class="tt-sure" icon={icon} onClick={onSure}>
          {label}
        </Button>
      </div>
    </Dialog>
  );
}
