import type { ComponentChildren, JSX } from "preact";
import { Icon } from "./icon.tsx";
import { toast } from "./toast.tsx";

interface ButtonProps {
  onClick?(): void;
  kind?: "primary" | "plain" | "quiet";
  icon?: string;
  /** The name of a button that shows only an icon. */
  label?: string | undefined;
  /** Disables the button, and is said to whoever presses it. */
  whyNot?: string | null | false;
  submit?: boolean;
  /** For a switch. */
  pressed?: boolean;
  /** Every tap counts, however quick, as on a stepper. */
  repeats?: boolean;
  /** From `NEXT_STEP`. */
  "data-next"?: string | undefined;
  class?: string;
  children?: ComponentChildren;
}

export function Button(props: ButtonProps): JSX.Element {
  const { onClick, kind = "plain", icon, label, whyNot, submit, children } = props;
  const press = (event: Event): void => {
    if (whyNot) {
      event.preventDefault();
      toast(whyNot);
    } else onClick?.();
  };
  return (
    <button
      type={submit ? "submit" : "button"}
      class={`button ${kind} ${props.class ?? ""}`}
      aria-label={label}
      data-next={props["data-next"]}
      aria-pressed={props.pressed}
      data-repeats={props.repeats}
      aria-disabled={whyNot ? true : undefined}
      title={whyNot || label}
      onClick={press}
    >
      {icon && <Icon shape={icon} />}
      {children}
    </button>
  );
}
