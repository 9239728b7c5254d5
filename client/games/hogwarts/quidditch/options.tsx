import type { JSX } from "preact";
import type { OptionsProps } from "#client/tabletop/game-client.ts";
import { Toggle } from "#client/ui/fields.tsx";
import { translated } from "#client/ui/language.ts";
import type { Quidditch } from "#shared/games/hogwarts/quidditch/shapes.ts";

const words = translated(
  {
    label: "Place your own players",
    hint: "As the rulebook says. Otherwise both teams start in the usual line-up.",
  },
  {
    label: "Placer ses joueurs",
    hint: "Comme le veut la règle. Sinon, les deux équipes partent du placement habituel.",
  },
);

export function Options({ options, onChange }: OptionsProps<Quidditch>): JSX.Element {
  return (
    <Toggle
      {...words.value}
      value={options.corrected}
      onChange={(corrected) => onChange({ ...options, corrected })}
    />
  );
}
