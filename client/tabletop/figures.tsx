import type { ComponentChildren, JSX } from "preact";
import { Icon } from "#client/ui/icon.tsx";
import "./figures.css";

interface CounterProps {
  icon: string;
  /** What is counted, for a screen reader. */
  label: string;
  value: number | string;
  class?: string;
}

/** An icon and a number. */
export function Counter({ icon, label, value, ...rest }: CounterProps): JSX.Element {
  return (
    <span class={`tt-counter ${rest.class ?? ""}`}>
      <Icon shape={icon} label={label} />
      {value}
    </span>
  );
}

interface HealthBarProps {
  label: string;
  value: number;
  most: number;
  class?: string;
  /** Written on the bar. The default is "7/10". */
  children?: ComponentChildren;
}

/** Life, which drains and leaves a trace of what was lost. CSS may set `--health` and `--drained`. */
export function HealthBar({ label, value, most, children, ...rest }: HealthBarProps): JSX.Element {
  const share = most > 0 ? Math.min(1, Math.max(0, value / most)) : 0;
  return (
    // biome-ignore lint/a11y/useSemanticElements: a `meter` element cannot be animated or written on.
    <span
      class={`tt-health ${rest.class ?? ""}`}
      style={{ "--share": share }}
      role="meter"
      aria-label={label}
      aria-valuemin={0}
      aria-valuemax={Math.max(most, value)}
      aria-valuenow={value}
    >
      <span>{children ?? `${value}/${most}`}</span>
    </span>
  );
}

interface FloatingProps {
  /** A loss is negative. */
  amount: number;
  /** What follows the number, such as an icon. */
  children?: ComponentChildren;
}

/** A number that rises from the nearest positioned box for one beat. Give it the beat as its `key`. */
export function Floating({ amount, children }: FloatingProps): JSX.Element {
  return (
    <span class={amount < 0 ? "tt-floating loss" : "tt-floating"} aria-hidden="true">
      {amount < 0 ? `−${-amount}` : `+${amount}`}
      {children}
    </span>
  );
}
