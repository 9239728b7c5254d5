import type { JSX } from "preact";
import type { OptionsProps } from "#client/tabletop/game-client.ts";
import { Toggle } from "#client/ui/fields.tsx";
import type { Return } from "#shared/games/hogwarts/voldemort/shapes.ts";
import { optionsWords } from "./words/options.ts";

export const presets = optionsWords.of("presets");
const FIELDS = optionsWords.of("fields");

export function Options({ options, onChange }: OptionsProps<Return>): JSX.Element {
  return (
    <>
      {(["corrected", "allHeroes", "headStart", "countdowns"] as const).map((name) => (
        <Toggle
          key={name}
          {...FIELDS.value[name]}
          value={options[name]}
          onChange={(value) => onChange({ ...options, [name]: value })}
        />
      ))}
    </>
  );
}
