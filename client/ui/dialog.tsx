import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./button.tsx";
import { controlsWords } from "./words/controls.ts";
import "./dialog.css";

const CROSS =
  "M128 88 256 216 384 88l40 40-128 128 128 128-40 40-128-128-128 128-40-40 128-128L88 128z";
const close = controlsWords.of("close");

interface DialogProps {
  title: ComponentChildren;
  /** Without it, the dialog can only be left by one of its own buttons. */
  onClose?(): void;
  /** `side` is a tall sheet at the edge, for long text. */
  size?: "small" | "wide" | "side";
  /** Buttons that stay in sight while the rest scrolls. */
  foot?: ComponentChildren;
  class?: string;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is mounted. */
export function Dialog({
  title,
  onClose,
  size = "small",
  foot,
  children,
  ...rest
}: DialogProps): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes it too, through `cancel`.
    <dialog
      ref={element}
      class={`dialog ${size} ${rest.class ?? ""}`}
      aria-labelledby={titleId}
      onCancel={(event) => {
        event.preventDefault();
        onClose?.();
      }}
      onClick={(event) => event.target === element.current && onClose?.()}
    >
      <div class="dialog-head">
        <h2 id={titleId}>{title}</h2>
        {onClose && <Button kind="quiet" icon={CROSS} label={close.value} onClick={onClose} />}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <div class="dialog-body" tabIndex={0}>
        {children}
      </div>
      {foot && <div class="dialog-foot actions">{foot}</div>}
    </dialog>
  );
}
