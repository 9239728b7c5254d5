import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Die } from "#client/tabletop/die.tsx";
import { Counter } from "#client/tabletop/figures.tsx";
import { usePace } from "#client/tabletop/pace.ts";
import { Icon } from "#client/ui/icon.tsx";
import { range } from "#shared/engine/list.ts";
import type { Blow } from "#shared/games/hogwarts/core/combat.ts";
import { CardFace } from "./card.tsx";
import { magicFace } from "./faces.ts";
import { SIGNS } from "./icons.ts";
import { Throw } from "./throw.tsx";
import { boardWords } from "./words/board.ts";
import "./blows.css";

const words = boardWords.of("fightScene");

export const DODGE_DIE = "#bcd8ff";

/** An attack as the tray shows it. */
export interface Attack extends Partial<Pick<Blow, "card" | "dice" | "dodges">> {
  /** The lowest die that hits. */
  needed: number;
  /** The hits that its dice make, abilities included. */
  hits: number;
}

/** The attack of this beat, or the last one while its `aftermath` is shown. Its key lasts as long. */
export function useAttackShown(
  attack: Attack | null,
  aftermath: boolean,
  beat: number,
): (Attack & { key: number }) | null {
  const shown = useRef<(Attack & { key: number }) | null>(null);
  if (attack) shown.current = { ...attack, key: beat };
  else if (!aftermath) shown.current = null;
  return shown.current;
}

/** Dice that land as they were thrown, and then part: the misses to the left, the hits to the right. */
function SortedDice({ dice = [], needed, hits }: Attack): JSX.Element {
  const sorted = [...dice.entries()].sort(([, one], [, other]) => one - other);
  return (
    <span class="hw-sorted" style={{ ...usePace(), "--dice": dice.length }}>
      {sorted.map(([thrown, die], rank) => (
        <span
          key={thrown}
          class={die < needed ? "miss" : "hit"}
          style={{ "--shift": thrown - rank }}
        >
          <Die value={die} motion="landing" />
        </span>
      ))}
      <Counter icon={SIGNS.attack} label={words.value.hits} value={hits} />
    </span>
  );
}

/** An attack's card, or its dice and, in blue, the dodge dice. */
export function AttackShown({ attack }: { attack: Attack }): JSX.Element {
  const { card, dodges = [] } = attack;
  if (card) return <CardFace face={magicFace(card)} />;
  return (
    <span class="hw-attack">
      <SortedDice {...attack} />
      {dodges.length > 0 && <Throw dice={dodges} colour={DODGE_DIE} />}
    </span>
  );
}

/** The faces that hit, as a picture. The sentence beside it says the same. */
export function HitKey({ needed }: { needed: number }): JSX.Element {
  return (
    <span class="hw-hit-key" aria-hidden="true">
      {range(7 - needed).map((above) => (
        <Die key={above} value={needed + above} />
      ))}
      <Icon shape={SIGNS.attack} />
    </span>
  );
}
