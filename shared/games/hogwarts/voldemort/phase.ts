import type { PawnId } from "./content/roles.ts";
import { hasReturned, isHero } from "./pawns.ts";
import type { Order, PublicState } from "./shapes.ts";

/** The hero whose turn it is, or else Pettigrew or Voldemort. */
export function turnOf(sight: PublicState): PawnId {
  const { phase } = sight;
  const mover = phase.type === "fight" ? phase.fight.pawns[0] : "pawn" in phase && phase.pawn;
  if (mover && isHero(mover)) return mover;
  return hasReturned(sight) ? "voldemort" : "pettigrew";
}

/** The pawns that have rolled and are still to move. */
export const ordersOf = ({ phase }: PublicState): Order[] =>
  "orders" in phase ? phase.orders : [];

/** Those that are left once a pawn has moved. */
export const ordersAfter = (sight: PublicState, moved: PawnId): Order[] =>
  ordersOf(sight).filter(({ pawn }) => pawn !== moved);
