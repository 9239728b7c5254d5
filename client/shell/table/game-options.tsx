import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { GameClient, OptionsProps } from "#client/tabletop/game-client.ts";
import { Choice } from "#client/ui/fields.tsx";
import { translated } from "#client/ui/language.ts";
import { presetOf, withPreset } from "#shared/engine/presets.ts";
import "./game-options.css";

const words = translated(
  { presets: "How to play", more: "More options", own: "Your own mix of options." },
  { presets: "Façon de jouer", more: "Plus d'options", own: "Vos propres réglages." },
);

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
