import type { Chance } from "#shared/engine/chance.ts";
import { at } from "#shared/engine/list.ts";
import type { Move } from "../move.ts";
import { faultOf, moverOf, OPEN_IN, RULES } from "../moves.ts";
import { anyRoute } from "../routes.ts";
import type { Known } from "../shapes.ts";

/** Removes items at random, until one of them gives a result. */
function anyOf<Item, Result>(
  items: Item[],
  chance: Chance,
  attempt: (item: Item) => Result | null,
): Result | null {
  while (items.length > 0) {
    const result = attempt(at(items.splice(chance.below(items.length), 1), 0));
    if (result) return result;
  }
  return null;
}

/** A kind of move at random, then a legal move of that kind: far quicker than listing them all. */
export function randomMove(known: Known, chance: Chance): Move {
  const { phase } = known;
  if (phase.type === "walk") return anyRoute(known, chance.pick(phase.orders), chance);
  const found = anyOf([...OPEN_IN[phase.type]], chance, (type) =>
    anyOf<Move, Move>(RULES[type].offers(known, moverOf(known)), chance, (move) =>
      faultOf(known, move) ? null : move,
    ),
  );
  if (!found) throw new Error(`No move in the phase ${phase.type}`);
  return found;
}
