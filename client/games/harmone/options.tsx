import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { OptionsProps } from "#client/tabletop/game-client.ts";
import { Button } from "#client/ui/button.tsx";
import { download } from "#client/ui/download.ts";
import { Choice, Toggle } from "#client/ui/fields.tsx";
import { FileButton } from "#client/ui/file-button.tsx";
import { at } from "#shared/engine/list.ts";
import { catalogueOf } from "#shared/games/harmone/catalogue.ts";
import { HOUSE_SET } from "#shared/games/harmone/content/house-set.ts";
import type { Harmone } from "#shared/games/harmone/shapes.ts";
import { said } from "./narration/names.ts";
import { readSet } from "./sets/file.ts";
import { optionsWords } from "./words/options.ts";
import "./options.css";

const words = optionsWords.of("options");

function OwnCards({ options, onChange }: OptionsProps<Harmone>): JSX.Element {
  const { set } = options;
  const [problem, setProblem] = useState<string | null>(null);
  const load = async (file: File): Promise<void> => {
    const read = await readSet(file);
    setProblem("problem" in read ? read.problem : null);
    if ("value" in read) onChange({ starters: null, set: read.value });
  };
  return (
    <details class="field harmone-own-cards" open={set ? true : undefined}>
      <summary>{words.value.own}</summary>
      <p class="hint">{words.value.ownHint}</p>
      <div class="actions">
        <FileButton label={words.value.file} accept=".json,application/json" onFile={load} />
        <Button onClick={() => download("harmone-cards.json", JSON.stringify(HOUSE_SET, null, 2))}>
          {words.value.example}
        </Button>
        {set && (
          <Button onClick={() => onChange({ starters: null, set: null })}>
            {words.value.back}
          </Button>
        )}
      </div>
      <p role="status">
        {set && words.value.loaded(said(set.name), Object.keys(set.cards).length)}
      </p>
      <p role="alert">{problem && words.value.refused(problem)}</p>
    </details>
  );
}

export function Options({ options, onChange }: OptionsProps<Harmone>): JSX.Element {
  const { starters } = options;
  const choices = Object.entries(catalogueOf(options).set.starters).map(([value, { name }]) => ({
    value,
    label: said(name),
  }));
  const firstTwo = [0, 1].map((seat) => at(choices, seat % choices.length).value);
  return (
    <>
      <Toggle
        label={words.value.fixed}
        hint={words.value.fixedHint}
        value={starters !== null}
        onChange={(fixed) => onChange({ ...options, starters: fixed ? firstTwo : null })}
      />
      {starters?.map((starter, seat) => (
        <Choice
          key={seat}
          label={words.value.deckOf(seat + 1)}
          value={starter}
          choices={choices}
          onChange={(id) => onChange({ ...options, starters: starters.with(seat, id) })}
        />
      ))}
      <OwnCards options={options} onChange={onChange} />
    </>
  );
}
