import type { ComponentChildren, JSX } from "preact";
import { Icon } from "#client/ui/icon.tsx";
import { range } from "#shared/engine/list.ts";
import { useGentle } from "./gentle.ts";
import { usePace } from "./pace.ts";
import "./figures.css";

const MOST_PIPS = 20;

interface PipsProps {
  value: number;
  /** What one pip stands for, where figures come in tens. A part of one counts as one. */
  each?: number;
}

/** A number as dots in fives, in the text's colour. It shows only in a gentle game. */
export function Pips({ value, each = 1 }: PipsProps): JSX.Element | null {
  const count = Math.ceil(value / each);
  if (!useGentle() || count < 1) return null;
  return (
    <span class={count > MOST_PIPS ? "tt-pips more" : "tt-pips"} aria-hidden="true">
      {range(Math.min(count, MOST_PIPS)).map((pip) => (
        <i key={pip} />
      ))}
    </span>
  );
}

interface DrawnPipsProps {
  value: number;
  /** The middle of the first row. */
  y: number;
  /** From one pip to the next. */
  step: number;
  perRow?: 5 | 10;
}

/** `Pips` inside a drawing, in rows that are centred on x = 0. They inherit their fill. */
export function DrawnPips({ value, y, step, perRow = 5 }: DrawnPipsProps): JSX.Element | null {
  if (!useGentle() || value < 1) return null;
  const across = (column: number): number => (column + Math.floor(column / 5) / 2) * step;
  const left = -across(Math.min(value, perRow) - 1) / 2;
  return (
    <g class="tt-drawn-pips">
      {range(value).map((pip) => (
        <circle
          key={pip}
          cx={left + across(pip % perRow)}
          cy={y + Math.floor(pip / perRow) * step}
          r={step * 0.41}
        />
      ))}
    </g>
  );
}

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
      {typeof value === "number" && <Pips value={value} />}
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
    <span
      class={amount < 0 ? "tt-floating loss" : "tt-floating"}
      style={usePace()}
      aria-hidden="true"
    >
      {amount < 0 ? `−${-amount}` : `+${amount}`}
      {children}
    </span>
  );
}
