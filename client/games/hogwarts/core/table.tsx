import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "#client/ui/button.tsx";
import { Icon } from "#client/ui/icon.tsx";
import { percent } from "#client/ui/phrasing.ts";
import { at } from "#shared/engine/list.ts";
import type { ObjectId } from "#shared/games/hogwarts/core/content/objects.ts";
import type { Estimate } from "#shared/games/hogwarts/core/estimate.ts";
import type { SquareId } from "#shared/games/hogwarts/core/map.ts";
import { objectName } from "./names.ts";
import { ObjectToken } from "./token.tsx";
import { boardWords } from "./words/board.ts";
import "./table.css";

// What stands round the map in both games that are played on it.

const words = boardWords.of("table");

const LEFT = "M330 70l46 46-140 140 140 140-46 46-186-186z";
const RIGHT = "M182 70l-46 46 140 140-140 140 46 46 186-186z";

/** Play-outs give way to frames and taps this often. */
const SLICE_MS = 10;

/** The chance of winning a fight. It takes a moment, in which the gauge keeps its room unseen. */
export function OddsGauge(props: { estimate(): Estimate; of: unknown[] }): JSX.Element {
  const [known, setKnown] = useState<number | null>(null);
  useEffect(() => {
    const estimate = props.estimate();
    let timer = setTimeout(function work(): void {
      const until = performance.now() + SLICE_MS;
      let step = estimate.next();
      while (!step.done && performance.now() < until) step = estimate.next();
      if (step.done) setKnown(step.value);
      else timer = setTimeout(work);
    });
    return () => clearTimeout(timer);
  }, props.of);
  const chance = known ?? 0.5;
  // It is an estimate from play-outs, so it never claims to be sure.
  const shown = percent(Math.min(0.99, Math.max(0.01, chance)));
  return (
    <span
      class="hw-odds"
      style={{ "--chance": `${chance * 100}%`, visibility: known === null ? "hidden" : undefined }}
    >
      {words.value.toWin(shown)}
    </span>
  );
}

interface ProclamationProps {
  text: string | null;
  grand?: boolean;
  children?: ComponentChildren;
}

/** The event being shown, over the map. The log reads it out. */
export function Proclamation({ text, grand, children }: ProclamationProps): JSX.Element {
  return (
    <div class={`hw-herald ${grand ? "grand" : ""}`} aria-hidden="true">
      {children}
      <p>{text}</p>
    </div>
  );
}

/** Something that the player lacks, and how to get it. */
export interface Lack {
  icon: string;
  text: string;
}

/** Says so at the foot of the map. */
export function Reminder({ lack }: { lack: Lack | null | undefined }): JSX.Element | null {
  if (!lack) return null;
  return (
    <p class="hw-reminder">
      <Icon shape={lack.icon} />
      {lack.text}
    </p>
  );
}

interface StepperProps {
  squares: readonly SquareId[];
  chosen: SquareId | null;
  onPick(square: SquareId): void;
}

/** Two arrows that go round the lit squares. */
export function Stepper({ squares, chosen, onPick }: StepperProps): JSX.Element | null {
  if (squares.length < 2) return null;
  const step = (way: number): void => {
    const from = chosen ? squares.indexOf(chosen) : Math.min(0, -way);
    onPick(at(squares, (from + way + squares.length) % squares.length));
  };
  return (
    <>
      <Button repeats icon={LEFT} label={words.value.previous} onClick={() => step(-1)} />
      <Button
        repeats
        icon={RIGHT}
        class="do-next"
        label={words.value.next}
        onClick={() => step(1)}
      />
    </>
  );
}

interface PickingsProps<Id extends ObjectId> {
  label: string;
  objects: readonly Id[];
  picked: readonly Id[];
  onToggle(object: Id): void;
}

/** Objects that can each be ticked. */
export function Pickings<Id extends ObjectId>(props: PickingsProps<Id>): JSX.Element {
  const { label, objects, picked, onToggle } = props;
  return (
    <fieldset class="hw-pickings" aria-label={label}>
      <span aria-hidden="true">{label}</span>
      {objects.map((object) => (
        <button
          key={object}
          type="button"
          data-id={object}
          aria-label={objectName(object)}
          aria-pressed={picked.includes(object)}
          onClick={() => onToggle(object)}
        >
          <ObjectToken object={object} silent />
        </button>
      ))}
    </fieldset>
  );
}
