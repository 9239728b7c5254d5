import { square } from "../core/map.ts";
import { draw, handSize } from "./hands.ts";
import { strikeFault } from "./horcruxes.ts";
import { isDeathEater, tellHealing } from "./pawns.ts";
import { ordersOf } from "./phase.ts";
import { bringBack, canPerformRitual } from "./rebirth.ts";
import type { Pawn, PublicState, ReturnStep, Rule, State } from "./shapes.ts";
import { companions } from "./tokens.ts";
import { mayTravel } from "./trips.ts";
import { activePawn, moveOn } from "./turn.ts";

/** Death Eaters have no common room. */
const picksACard = (pawn: Pawn | null): pawn is Pawn =>
  pawn !== null && square(pawn.square).kind === "common-room" && !isDeathEater(pawn.sheet);

/** The life that a pawn gains on a square. Voldemort gains none. */
export const lifeOn = ({ sheet }: Pick<Pawn, "sheet">, id: string): number =>
  sheet === "voldemort" ? 0 : square(id).life;

function hasAChoice(sight: PublicState, pawn: Pawn): boolean {
  const mayGive = handSize(pawn) + pawn.tokens.length > 0 && companions(sight, pawn).length > 0;
  return mayGive || picksACard(pawn) || !strikeFault(sight, pawn) || mayTravel(sight, pawn);
}

/** The squares of the unused decks do nothing, and there is no Quidditch. */
export function stopOnSquare(state: State, pawn: Pawn, step: ReturnStep): void {
  draw(state, pawn, square(pawn.square).draws, step);
  const gained = lifeOn(pawn, pawn.square);
  pawn.life += gained;
  tellHealing(pawn, gained, step);

  if (canPerformRitual(pawn)) bringBack(state, "ritual", step);
  else if (!hasAChoice(state, pawn)) moveOn(state, step);
  else state.phase = { type: "place", pawn: pawn.sheet, orders: ordersOf(state) };
}

export const drawEither: Rule<"draw"> = {
  offers: () => [
    { type: "draw", deck: "spell" },
    { type: "draw", deck: "potion" },
  ],
  fault: (known) => (picksACard(activePawn(known)) ? null : "wrong_square"),
  apply(state, _seat, { deck }, step) {
    const pawn = activePawn(state);
    if (pawn) draw(state, pawn, [deck], step);
    moveOn(state, step);
  },
};
