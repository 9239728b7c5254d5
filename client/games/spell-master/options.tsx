import type { JSX } from "preact";
import type { OptionsProps } from "#client/tabletop/game-client.ts";
import { Choice, Toggle } from "#client/ui/fields.tsx";
import type { SpellMaster } from "#shared/games/spell-master/shapes.ts";
import { optionsWords } from "./words/options.ts";

export const presets = optionsWords.of("presets");
const words = optionsWords.of("options");

export function Options({ options, onChange }: OptionsProps<SpellMaster>): JSX.Element {
  const text = words.value;
  return (
    <>
      <Choice
        label={text.examiner}
        value={options.examiner}
        choices={(["automatic", "jury"] as const).map((value) => ({ value, ...text[value] }))}
        onChange={(examiner) => onChange({ ...options, examiner })}
      />
      {(["honours", "finishRound", "truce", "corrected"] as const).map((name) => (
        <Toggle
          key={name}
          {...text[name]}
          value={options[name]}
          onChange={(value) => onChange({ ...options, [name]: value })}
        />
      ))}
    </>
  );
}
