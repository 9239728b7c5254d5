import type { JSX } from "preact";
import type { Player } from "#client/net/local.ts";
import { levelNames, plainName } from "#client/tabletop/names.ts";
import { Choice, TextField } from "#client/ui/fields.tsx";
import { translated } from "#client/ui/language.ts";
import { fr } from "#client/ui/typography.ts";
import { LEVELS, type Level } from "#shared/engine/game.ts";
import { LIMITS } from "#shared/protocol/limits.ts";

const words = translated(
  {
    seat: (number: number) => `Seat ${number}`,
    person: "A person",
    bot: "A bot plays this seat.",
    name: (number: number) => `Name in seat ${number}`,
  },
  {
    seat: (number) => fr`Place ${number}`,
    person: "Une personne",
    bot: "Un robot joue cette place.",
    name: (number) => fr`Nom à la place ${number}`,
  },
);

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
