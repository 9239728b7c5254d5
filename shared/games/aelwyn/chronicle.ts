import { copy } from "#shared/engine/json.ts";
import { suspects } from "./possession.ts";
import type { PublicState, Turn } from "./shapes.ts";

// What the table remembers of the play while a traitor may be hiding. It holds public facts and no
// verdict. A bot sees one view and has no memory, so this is all that it can suspect anyone from.

const ROUNDS_KEPT = 4;

function isInDoubt(tower: PublicState): boolean {
  return !tower.exposed && suspects(tower).length > 0;
}

/** Call before the turn changes the tower. */
export function noteTurn(tower: PublicState, turn: Turn): void {
  if (!isInDoubt(tower)) return;
  const { chronicle, round, heroes, waiting, spells } = tower;
  const page = chronicle.at(-1);
  if (page?.round === round) page.turns.push(copy(turn));
  else chronicle.push(copy({ round, heroes, waiting, spells, turns: [turn] }));
  if (chronicle.length > ROUNDS_KEPT) chronicle.shift();
}

export function forgetIfSettled(tower: PublicState): void {
  if (!isInDoubt(tower)) tower.chronicle = [];
}
