import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { GameClient, OptionsProps } from "#client/tabletop/game-client.ts";
import { Choice } from "#client/ui/fields.tsx";
import { presetOf, withPreset } from "#shared/engine/presets.ts";
import { tableWords } from "../words/table.ts";
import "./game-options.css";

const words = tableWords.of("gameOptions");

/** A game's presets as a few plain choices, with its options folded under them. */
export function GameOptions({
  client,
  options,
  onChange,
}: OptionsProps & { client: GameClient }): JSX.Element {
  const { game } = client;
  const text = words.value;
  const chosen = presetOf(game, options);
  const [open, setOpen] = useState(!chosen);
  const fields = <client.Options options={options} onChange={onChange} />;
  const named = client.presets?.value;
  if (!named) return fields;
  return (
    <div class="game-options">
      <Choice
        label={text.presets}
        value={chosen}
        choices={game.presets.map((value) => ({ value, label: value.id, ...named[value.id] }))}
        onChange={(preset) => preset && onChange(withPreset(game, options, preset))}
      />
      {!chosen && <p class="hint">{text.own}</p>}
      <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>{text.more}</summary>
        {fields}
      </details>
    </div>
  );
}
