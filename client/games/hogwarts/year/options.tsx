import type { JSX } from "preact";
import type { OptionsProps } from "#client/tabletop/game-client.ts";
import { Choice, Toggle } from "#client/ui/fields.tsx";
import { idsOf } from "#shared/games/hogwarts/core/content/name.ts";
import { GOALS, inTeams, isAdult, isSolo } from "#shared/games/hogwarts/year/options.ts";
import type { Year } from "#shared/games/hogwarts/year/shapes.ts";
import { bestRounds } from "./best.ts";
import { optionsWords } from "./words/options.ts";

const words = optionsWords.of("options");
export const presets = optionsWords.of("presets");

const RULE_OPTIONS = ["corrected", "evenChances", "lifeLimit", "lenient"] as const;

const worded = ([label = "", hint]: string[]): { label: string; hint?: string } => ({
  label,
  hint,
});

export function Options({ options, onChange }: OptionsProps<Year>): JSX.Element {
  const text = words.value;
  const set =
    <Key extends keyof Year["options"]>(key: Key) =>
    (value: Year["options"][Key]): void =>
      onChange({ ...options, [key]: value });
  const lengths = idsOf(GOALS).map((length) => {
    const best = isSolo(options) ? bestRounds({ ...options, length }) : null;
    const goal = text.goal(GOALS[length].missions, GOALS[length].points);
    return {
      value: length,
      label: text.lengths[length],
      hint: best ? `${goal} ${text.best(best)}` : goal,
    };
  });
  const hasFoes = isAdult(options) && !isSolo(options);
  return (
    <>
      <Choice
        label={text.teams}
        value={options.teams}
        choices={idsOf(text.sides).map((value) => ({ value, ...worded(text.sides[value]) }))}
        onChange={set("teams")}
      />
      {!inTeams(options) && (
        <Choice
          label={text.mode}
          value={options.mode}
          choices={idsOf(text.modes).map((value) => ({ value, ...worded(text.modes[value]) }))}
          onChange={set("mode")}
        />
      )}
      <Choice
        label={text.length}
        value={options.length}
        choices={lengths}
        onChange={set("length")}
      />
      {hasFoes && (
        <Toggle
          {...worded(text.auto)}
          value={options.autoDeathEaters}
          onChange={set("autoDeathEaters")}
        />
      )}
      {hasFoes && options.teams !== "together" && (
        <Toggle {...worded(text.dodge)} value={options.dodge} onChange={set("dodge")} />
      )}
      {RULE_OPTIONS.map((name) => (
        <Toggle key={name} {...worded(text[name])} value={options[name]} onChange={set(name)} />
      ))}
    </>
  );
}
