import type { JSX } from "preact";
import type { OptionsProps } from "#client/tabletop/game-client.ts";
import { Toggle } from "#client/ui/fields.tsx";
import type { Quidditch } from "#shared/games/hogwarts/quidditch/shapes.ts";
import { optionsWords } from "./words/options.ts";

const words = optionsWords.of("options");

export function Options({ options, onChange }: OptionsProps<Quidditch>): JSX.Element {
  return (
    <Toggle
      {...words.value}
      value={options.corrected}
      onChange={(corrected) => onChange({ ...options, corrected })}
    />
  );
}
