import { at } from "#shared/engine/list.ts";
import { other } from "./field.ts";
import type { Fighter, LeanFighter, Packed, PlainView } from "./shapes.ts";

function lean(fighter: Fighter, field: readonly Fighter[]): LeanFighter {
  const { seat, card, square, damage, attack, hp, roused, stunned } = fighter;
  const short: LeanFighter = { seat, card, square };
  if (damage !== 0) short.damage = damage;
  if (attack !== 0) short.attack = attack;
  if (hp !== 0) short.hp = hp;
  if (roused !== 0) short.roused = roused;
  if (stunned) short.stunned = true;
  if (fighter.struck.length === 0) return short;
  // A foe that has left the field cannot be back before the turn ends.
  const struck = fighter.struck.filter((id) =>
    field.some((foe) => foe.card === id && foe.seat !== seat),
  );
  if (struck.length > 0) short.struck = struck;
  return short;
}

/** The packed fields of a view. They repeat the plain ones, for the programs that read them. */
export function packed({ active, turns, fighters, sides }: PlainView): Packed {
  return {
    first: turns === 0 ? active : (active + turns - 1) % 2,
    turn: { number: turns, actions: at(sides, active).actions },
    reserve: at(sides, other(active)).actions,
    field: fighters.map((fighter) => lean(fighter, fighters)),
    decks: sides.map(({ deck }) => deck),
    discards: sides.map(({ discards }) => discards),
    victories: sides.map(({ victories }) => victories),
  };
}
