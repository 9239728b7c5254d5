import { distance, type SquareId, square, TOWERS } from "../core/map.ts";
import { TOKENS_A_TURN } from "./content/limits.ts";
import { HIDING_PLACES, type Token, WEAPONS } from "./content/tokens.ts";
import { FAR_HORCRUX, rollAgainstHorcrux } from "./horcruxes.ts";
import { carry, heroesOf, isArmed, pawnOf } from "./pawns.ts";
import { turnOf } from "./phase.ts";
import type { Pawn, PublicState, Reason, ReturnStep, Rule, State } from "./shapes.ts";
import { pickUp } from "./tokens.ts";
import { moveOn } from "./turn.ts";

// Trips to the second annex. One is made only for the locket or a weapon, so it cannot be wasted.

export type Vehicle = "floo" | "portkey";

export const MINISTRY = HIDING_PLACES[FAR_HORCRUX];
export const DEPARTURES: Record<Vehicle, readonly SquareId[]> = {
  floo: TOWERS,
  portkey: ["pitch"],
};

export const vehicleTo = (to: SquareId): Vehicle => (to === "graveyard" ? "portkey" : "floo");

/** Where a weapon lies, if a trip can fetch it. */
export function farSquareOf({ options, lying }: PublicState, token: Token): SquareId | null {
  const there = lying[token];
  return options.corrected && there && square(there).board === "annex2" ? there : null;
}

/** Whether a trip there also reaches the locket: the Hall of Prophecy opens on the Ministry. */
export const reachesLocket = ({ horcruxes }: PublicState, to: SquareId): boolean =>
  horcruxes.includes(FAR_HORCRUX) && distance(to, MINISTRY) === 0;

/** Why a hero cannot pay for a trip. No powder is ever found, so the last is the locket's. */
export function fareFault(sight: PublicState, hero: Pawn, to: SquareId): Reason | null {
  if (vehicleTo(to) === "portkey") return hero.portkey > 0 ? null : "no_portkey";
  if (hero.floo === 0) return "no_floo";
  if (!sight.horcruxes.includes(FAR_HORCRUX) || reachesLocket(sight, to)) return null;
  const covered = heroesOf(sight).some(
    (other) => other.square === MINISTRY || other.floo > (other.sheet === hero.sheet ? 1 : 0),
  );
  return covered ? null : "last_floo";
}

export function flooFault(sight: PublicState, hero: Pawn): Reason | null {
  if (!DEPARTURES.floo.includes(hero.square)) return "wrong_square";
  if (hero.floo === 0) return "no_floo";
  if (!sight.horcruxes.includes(FAR_HORCRUX)) return "wrong_target";
  return isArmed(hero) ? null : "no_weapon";
}

export function fetchFault(sight: PublicState, hero: Pawn, token: Token): Reason | null {
  const to = farSquareOf(sight, token);
  if (!to) return "wrong_target";
  if (!DEPARTURES[vehicleTo(to)].includes(hero.square)) return "wrong_square";
  return sight.picked >= TOKENS_A_TURN ? "two_a_turn" : fareFault(sight, hero, to);
}

export const mayTravel = (sight: PublicState, hero: Pawn): boolean =>
  !flooFault(sight, hero) || WEAPONS.some((token) => !fetchFault(sight, hero, token));

function setOff(state: State, to: SquareId, step: ReturnStep): Pawn {
  const hero = pawnOf(state, turnOf(state));
  hero[vehicleTo(to)]--;
  carry(hero, to, vehicleTo(to), step);
  return hero;
}

export const floo: Rule<"floo"> = {
  offers: () => [{ type: "floo" }],
  fault: (known) => flooFault(known, pawnOf(known, turnOf(known))),
  apply(state, _seat, _move, step) {
    setOff(state, MINISTRY, step);
    rollAgainstHorcrux(state, step);
  },
};

/** The hero takes the weapon and comes back, unless the locket is there to be struck. */
export const fetch: Rule<"fetch"> = {
  offers: () => WEAPONS.map((token) => ({ type: "fetch", token })),
  fault: (known, _seat, { token }) => fetchFault(known, pawnOf(known, turnOf(known)), token),
  apply(state, _seat, { token }, step) {
    const to = farSquareOf(state, token);
    if (!to) throw new Error(`The ${token} is not in the annex`);
    const hero = setOff(state, to, step);
    pickUp(state, hero, token, step);
    if (reachesLocket(state, to)) {
      if (to !== MINISTRY) carry(hero, MINISTRY, "passage", step);
      rollAgainstHorcrux(state, step);
    } else {
      if (hero.back) carry(hero, hero.back, "back", step);
      moveOn(state, step);
    }
  },
};
