import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import "./fields.css";

interface ChoiceProps<T> {
  label: string;
  value: T;
  choices: readonly { value: T; label: ComponentChildren; hint?: string }[];
  onChange(value: T): void;
}

/** One of a few values, all in sight. The chosen one's hint shows below. */
export function Choice<T>({ label, value, choices, onChange }: ChoiceProps<T>): JSX.Element {
  const name = useId();
  const hint = choices.find((choice) => choice.value === value)?.hint;
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="choices">
        {choices.map((choice, index) => (
          <label key={index} class="choice">
            <input
              type="radio"
              name={name}
              checked={choice.value === value}
              onChange={() => onChange(choice.value)}
            />
            {choice.label}
          </label>
        ))}
      </div>
      {hint && <p class="hint">{hint}</p>}
    </fieldset>
  );
}

interface ToggleProps {
  label: string;
  hint?: string;
  value: boolean;
  onChange(value: boolean): void;
}

export function Toggle({ label, hint, value, onChange }: ToggleProps): JSX.Element {
  return (
    <label class="field toggle">
      <input
        type="checkbox"
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span>
        {label}
        {hint && <span class="hint">{hint}</span>}
      </span>
    </label>
  );
}

interface TextFieldProps {
  label: string;
  value: string;
  maxLength: number;
  required?: boolean;
  onChange(value: string): void;
}

export function TextField({ label, onChange, ...input }: TextFieldProps): JSX.Element {
  return (
    <label class="field">
      <span class="field-label">{label}</span>
      <input
        type="text"
        class="input"
        {...input}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}
