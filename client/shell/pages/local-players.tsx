import type { JSX } from "preact";
import type { Player } from "#client/net/local.ts";
import { levelNames, plainName } from "#client/tabletop/names.ts";
import { Choice, TextField } from "#client/ui/fields.tsx";
import { LEVELS, type Level } from "#shared/engine/game.ts";
import { LIMITS } from "#shared/protocol/limits.ts";
import { tableWords } from "../words/table.ts";

const words = tableWords.of("localPlayers");

interface LocalPlayerProps {
  seat: number;
  player: Player;
  onChange(player: Player): void;
}

/** Who takes one of the other seats at a table on this device. */
export function LocalPlayer({ seat, player, onChange }: LocalPlayerProps): JSX.Element {
  const text = words.value;
  const bots = LEVELS.map((value) => ({ value, label: levelNames.value[value], hint: text.bot }));
  return (
    <>
      <Choice<Level | "person">
        label={text.seat(seat + 1)}
        value={"level" in player ? player.level : "person"}
        choices={[...bots, { value: "person", label: text.person }]}
        onChange={(level) => onChange(level === "person" ? { name: plainName(seat) } : { level })}
      />
      {"name" in player && (
        <TextField
          label={text.name(seat + 1)}
          value={player.name}
          maxLength={LIMITS.nameLength}
          required
          onChange={(name) => onChange({ name })}
        />
      )}
    </>
  );
}
