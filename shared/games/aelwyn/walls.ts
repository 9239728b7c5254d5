import type { Refused } from "#shared/engine/game.ts";
import { givers, totals, withinReach } from "./dice.ts";
import { knownTraitor } from "./possession.ts";
import type { Phase, PublicState, Reason, Shares, State, Step } from "./shapes.ts";
import { type Offer, ownShares, spent, tidy, whyUnfair } from "./shares.ts";

const WALLS = 9;

const anyNumber = (): number => WALLS;

export function wallsInReserve(tower: PublicState): number {
  return tower.heroes.reduce((left, hero) => left - hero.walls, WALLS);
}

export function wallsOffer(tower: PublicState): Offer {
  return {
    points: Math.min(totals(tower).walls, wallsInReserve(tower)),
    takers: withinReach(tower, givers(tower, "mage", "wall")),
    room: anyNumber,
    traitor: knownTraitor(tower),
  };
}

function build(state: State, shares: Shares, step: Step): void {
  for (const hero of state.heroes) hero.walls += shares[hero.id] ?? 0;
  if (spent(shares) > 0) step.emit({ type: "walled", shares: tidy(shares) });
}

/** As with healing: with the Mage on no arrows, those on Wall keep what they build. */
export function offerWalls(state: State, step: Step): Phase | null {
  if (totals(state).walls === 0 || wallsInReserve(state) === 0) return null;
  const offer = wallsOffer(state);
  if (offer.takers.length > 1) return { type: "walls" };
  const [alone] = offer.takers;
  build(state, alone ? { [alone.id]: offer.points } : ownShares(state, "wall", offer), step);
  return null;
}

export function shareWalls(state: State, shares: Shares, step: Step): Refused<Reason> {
  const refusal = whyUnfair(state, wallsOffer(state), shares);
  if (!refusal) build(state, shares, step);
  return refusal;
}
