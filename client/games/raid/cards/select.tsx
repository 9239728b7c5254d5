import type { JSX } from "preact";

interface SelectProps<Value> {
  label: string;
  value: Value;
  choices: readonly Value[];
  nameOf(value: Value): string;
  onChange(value: Value): void;
}

/** One of more values than fit in sight. */
export function Select<Value extends string | number>(props: SelectProps<Value>): JSX.Element {
  const { label, value, choices, nameOf, onChange } = props;
  return (
    <label class="field">
      <span class="field-label">{label}</span>
      <select
        class="input"
        value={value}
        onChange={(event) => onChange(choices[event.currentTarget.selectedIndex] ?? value)}
      >
        {choices.map((choice) => (
          <option key={choice} value={choice}>
            {nameOf(choice)}
          </option>
        ))}
      </select>
    </label>
  );
}
