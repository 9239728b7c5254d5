import type { JSX } from "preact";
import type { OptionsProps } from "#client/tabletop/game-client.ts";
import { Choice, Toggle } from "#client/ui/fields.tsx";
import { DIFFICULTIES, LEVELS } from "#shared/games/aelwyn/content/levels.ts";
import { TREACHERIES } from "#shared/games/aelwyn/content/plaques.ts";
import type { Aelwyn } from "#shared/games/aelwyn/shapes.ts";
import { names } from "./narration/names.ts";
import { describeLevel, optionWords } from "./narration/options.ts";

export function Options({ options, onChange }: OptionsProps<Aelwyn>): JSX.Element {
  const say = optionWords.value;
  return (
    <>
      <Choice
        label={say.level}
        value={options.level}
        choices={DIFFICULTIES.map((level) => ({
          value: level,
          label: names.value.level[level],
          hint: describeLevel({ ...options, level }),
        }))}
        onChange={(level) => onChange({ ...options, level })}
      />
      <Choice<Aelwyn["options"]["heroes"]>
        label={say.heroes}
        value={options.heroes}
        choices={[
          { value: "all", label: say.all, hint: say.allHint },
          { value: "one-each", label: say.one, hint: say.oneHint },
        ]}
        onChange={(heroes) => onChange({ ...options, heroes })}
      />
      <Choice
        label={say.traitor}
        value={options.traitor}
        choices={TREACHERIES.map((value) => ({
          value,
          label: say.treachery[value],
          hint: say.treacheryHint[value],
        }))}
        onChange={(traitor) => onChange({ ...options, traitor })}
      />
      <Toggle
        label={say.siege}
        hint={say.siegeHint(LEVELS[options.level].siege.chestCost)}
        value={options.siege}
        onChange={(siege) => onChange({ ...options, siege })}
      />
      <Toggle
        label={say.corrected}
        hint={say.correctedHint}
        value={options.corrected}
        onChange={(corrected) => onChange({ ...options, corrected })}
      />
    </>
  );
}
