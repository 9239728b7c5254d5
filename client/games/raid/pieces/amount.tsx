import type { JSX } from "preact";
import { Pips } from "#client/tabletop/figures.tsx";
import { useGentle } from "#client/tabletop/gentle.ts";
import { Icon } from "#client/ui/icon.tsx";
import blast from "~icons/game-icons/bright-explosion";
import heart from "~icons/game-icons/hearts";
import "./amount.css";

/** One scale for HP and damage, on which the largest of the game's cards still fits. */
const PIP = 20;

const SIGNS = { hp: heart, damage: blast };

/** HP or damage for a child who reads no numbers: a sign, and pips. It shows only in a gentle game. */
export function Amount({
  of,
  value,
}: {
  of: keyof typeof SIGNS;
  value: number;
}): JSX.Element | null {
  if (!useGentle()) return null;
  return (
    <span class={`raid-amount ${of}`}>
      <Icon shape={SIGNS[of]} />
      <Pips value={value} each={PIP} />
    </span>
  );
}
