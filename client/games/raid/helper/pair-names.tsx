import type { JSX } from "preact";
import type { OptionsProps } from "#client/tabletop/game-client.ts";
import { TextField } from "#client/ui/fields.tsx";
import { range } from "#shared/engine/list.ts";
import { PAIRS } from "#shared/games/raid/content/decks.ts";
import type { Raid } from "#shared/games/raid/shapes.ts";
import { LIMITS } from "#shared/protocol/limits.ts";
import { words } from "./words.ts";

/** The names are as typed: they are tidied when the raid starts. */
export function PairNames({ options, onChange }: OptionsProps<Raid>): JSX.Element {
  const names = range(PAIRS).map((pair) => options.pairNames[pair] ?? "");
  return (
    <details class="raid-fold raid-pair-names">
      <summary>{words.value.nameThePairs}</summary>
      <div>
        {names.map((name, pair) => (
          <TextField
            key={pair}
            label={words.value.player(pair + 1)}
            value={name}
            maxLength={LIMITS.nameLength}
            onChange={(typed) => onChange({ ...options, pairNames: names.with(pair, typed) })}
          />
        ))}
      </div>
    </details>
  );
}
