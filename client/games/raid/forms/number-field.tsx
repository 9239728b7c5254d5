import type { JSX } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import { formsWords } from "../words/forms.ts";
import "#client/ui/fields.css";
import "./forms.css";

const outOfRange = formsWords.of("numberField");

interface NumberFieldProps {
  label: string;
  value: number;
  min?: number;
  max: number;
  /** Waits for Enter or for the focus to leave, where each change is a step of the game. */
  settled?: boolean;
  /** Hears valid numbers only. */
  onChange(value: number): void;
  /** Hears, as it is typed, whether the field shows something else than a valid number. */
  onWrong?(wrong: boolean): void;
}

/** The names of a form's fields that show no valid number, and the `onWrong` for each name. */
export function useWrongFields(): [string[], (name: string) => (wrong: boolean) => void] {
  const [names, setNames] = useState<string[]>([]);
  const watch = (name: string) => (wrong: boolean) =>
    setNames((old) => [...old.filter((each) => each !== name), ...(wrong ? [name] : [])]);
  return [names, watch];
}

export function NumberField(props: NumberFieldProps): JSX.Element {
  const { label, value, min = 0, max, settled, onChange, onWrong } = props;
  const [typed, setTyped] = useState<string | null>(null);
  const problemId = useId();
  useEffect(
    () => setTyped((text) => (text !== null && Number(text) === value ? text : null)),
    [value],
  );
  const isValid = (text: string): boolean => /^\d+$/.test(text) && +text >= min && +text <= max;
  const wrong = typed !== null && !isValid(typed);
  return (
    <div class="field raid-number">
      <label>
        <span class="field-label">{label}</span>
        <input
          type="number"
          inputMode="numeric"
          class="input"
          required
          min={min}
          max={max}
          value={typed ?? value}
          aria-invalid={wrong}
          aria-describedby={wrong ? problemId : undefined}
          onFocus={(event) => event.currentTarget.select()}
          onInput={({ currentTarget: { value: text } }) => {
            setTyped(text);
            onWrong?.(!isValid(text));
            if (!settled && isValid(text)) onChange(Number(text));
          }}
          onChange={({ currentTarget: { value: text } }) => {
            if (!settled || !isValid(text)) return;
            setTyped(null);
            if (Number(text) !== value) onChange(Number(text));
          }}
        />
      </label>
      {wrong && (
        <p id={problemId} class="hint raid-problem">
          {outOfRange.value(min, max)}
        </p>
      )}
    </div>
  );
}
