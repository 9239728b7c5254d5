import { best } from "#shared/engine/list.ts";
import { distance, type SquareId } from "../../core/map.ts";
import { HIDING_PLACES, type Horcrux, STONE, type Token, WAND } from "../content/tokens.ts";
import { FAR_HORCRUX } from "../horcruxes.ts";
import { VICTORS, verdictOf } from "../meeting.ts";
import { hasReturned, heroesOf, isArmed, isDeathEater, isWeapon, pawnOf } from "../pawns.ts";
import type { Pawn, PublicState } from "../shapes.ts";
import { lyingFor } from "../tokens.ts";
import { DEPARTURES, fareFault, farSquareOf, type Vehicle, vehicleTo } from "../trips.ts";

export type Purpose =
  | "ritual"
  | "pitch"
  | "wand"
  | "harry"
  | "prey"
  | "weapon"
  | "horcrux"
  | "handover"
  | "stone"
  | "delivery"
  | "voldemort"
  | "stock";

/** The steps that a pawn would still have to go from a square, having picked up these tokens. */
export type Steps = (from: SquareId, take: readonly Token[]) => number;

export interface Goal {
  purpose: Purpose;
  steps: Steps;
}

/** What reaching a token, or a Horcrux, is worth over stopping next to it. */
export const ARRIVAL = 8;

export const standing = ({ back, square }: Pawn): SquareId => back ?? square;

const toward =
  (target: SquareId): Steps =>
  (from) =>
    distance(from, target);

const arriving = (steps: number): number => (steps === 0 ? -ARRIVAL : steps);

const stepsToBoard = (vehicle: Vehicle, from: SquareId): number =>
  Math.min(...DEPARTURES[vehicle].map((id) => distance(from, id)));

/** The shortest way through all these squares, ending on the pitch. */
function tour(from: SquareId, stops: readonly SquareId[]): number {
  if (stops.length === 0) return arriving(distance(from, "pitch"));
  let shortest = Infinity;
  for (const [index, stop] of stops.entries()) {
    shortest = Math.min(shortest, distance(from, stop) + tour(stop, stops.toSpliced(index, 1)));
  }
  return shortest;
}

function ritualGoal(sight: PublicState): Goal {
  const wanted = lyingFor(sight, "pettigrew");
  const steps: Steps = (from, take) => {
    const stops = wanted.flatMap((token) =>
      take.includes(token) ? [] : (sight.lying[token] ?? []),
    );
    return tour(from, stops) + 2 * stops.length;
  };
  return { purpose: wanted.length > 0 ? "ritual" : "pitch", steps };
}

/** To a token on foot or, if the hero can pay for it, to where a trip for it begins. */
function stepsToToken(sight: PublicState, pawn: Pawn, token: Token, from: SquareId): number {
  const far = farSquareOf(sight, token);
  if (far && !fareFault(sight, pawn, far)) return stepsToBoard(vehicleTo(far), from);
  return distance(from, sight.lying[token] ?? "start");
}

/** To a token, and then on toward something else. */
export function fetching(sight: PublicState, pawn: Pawn, token: Token, then: Steps): Steps {
  const there = sight.lying[token] ?? "start";
  const far = farSquareOf(sight, token);
  if (far && !fareFault(sight, pawn, far)) {
    return (from) => arriving(stepsToToken(sight, pawn, token, from));
  }
  const onward = then(there, []);
  return (from, take) =>
    take.includes(token) ? then(from, take) - onward - ARRIVAL : distance(from, there);
}

const stepsTo = (horcrux: Horcrux, from: SquareId): number =>
  horcrux === FAR_HORCRUX ? stepsToBoard("floo", from) : distance(from, HIDING_PLACES[horcrux]);

/** The Horcruxes that a hero could get to: the locket takes Floo powder. */
const withinReach = ({ horcruxes }: PublicState, { floo, back }: Pawn): Horcrux[] =>
  horcruxes.filter((horcrux) => horcrux !== FAR_HORCRUX || floo > 0 || back !== null);

/** The nearest Horcrux, leaving to a friend the one that the friend is at or is nearer to. */
function horcruxSteps(sight: PublicState, hero: Pawn): Steps {
  const reachable = withinReach(sight, hero);
  const friend = heroesOf(sight).find((other) => other !== hero && isArmed(other));
  const theirs = friend ? withinReach(sight, friend) : [];
  const claimed =
    friend && reachable.length > 1 && theirs.length > 0
      ? best(theirs, (horcrux) =>
          HIDING_PLACES[horcrux] === friend.square ? 1 : -stepsTo(horcrux, standing(friend)),
        )
      : null;
  const yields =
    friend &&
    claimed &&
    (friend.pinned || stepsTo(claimed, friend.square) < stepsTo(claimed, hero.square));
  const open = reachable.filter((horcrux) => !yields || horcrux !== claimed);
  // Towers are everywhere, so the far Horcrux can wait for a turn with nothing better.
  const cost = (horcrux: Horcrux, from: SquareId): number =>
    arriving(stepsTo(horcrux, from)) + (horcrux === FAR_HORCRUX ? 4 : 0);
  return (from) => (open.length > 0 ? Math.min(...open.map((each) => cost(each, from))) : 0);
}

/** The weapon that this hero is to fetch. The nearest pair of hero and weapon is matched first. */
function weaponFor(sight: PublicState, hero: Pawn): Token | null {
  let pairs = heroesOf(sight)
    .filter((each) => !isArmed(each))
    .flatMap((seeker) =>
      lyingFor(sight, seeker.sheet)
        .filter(isWeapon)
        .map((token) => ({
          seeker,
          token,
          steps: stepsToToken(sight, seeker, token, standing(seeker)),
        })),
    )
    .filter(({ steps }) => steps < Infinity);
  while (pairs.length > 0) {
    const { seeker, token } = best(
      pairs,
      (pair) => -pair.steps - (pair.seeker.sheet === "harry" ? 6 : 0),
    );
    if (seeker === hero) return token;
    pairs = pairs.filter((pair) => pair.seeker !== seeker && pair.token !== token);
  }
  return null;
}

/** The armed hero and the one with Floo powder, when only the two together can reach the locket. */
export function handoverOf(sight: PublicState): [giver: Pawn, taker: Pawn] | null {
  const armed = heroesOf(sight).filter(isArmed);
  const taker = heroesOf(sight).find(({ floo }) => floo > 0);
  const stuck = armed.length > 0 && armed.every((hero) => withinReach(sight, hero).length === 0);
  if (!taker || !stuck || sight.horcruxes.length === 0) return null;
  return [best(armed, ({ square }) => -distance(square, taker.square)), taker];
}

export const joining = (friend: Pawn): Steps => {
  return (from) => (from === friend.square ? -2 * ARRIVAL : distance(from, standing(friend)));
};

/** Harry goes for the Stone, then for Voldemort unless that meeting would be lost. */
function harrysGoal(sight: PublicState, harry: Pawn): Goal | null {
  const chase = toward(pawnOf(sight, "voldemort").square);
  const verdict = verdictOf(sight, [STONE]);
  const hunts = verdict !== null && VICTORS[verdict] !== "dark";
  const needed = !hunts && isArmed(harry);
  if (needed) return null;
  if (sight.lying[STONE]) {
    return { purpose: "stone", steps: fetching(sight, harry, STONE, hunts ? chase : () => 0) };
  }
  const bearer = heroesOf(sight).find(({ tokens }) => tokens.includes(STONE)) ?? harry;
  if (bearer !== harry) return { purpose: "stone", steps: toward(standing(bearer)) };
  return hunts ? { purpose: "voldemort", steps: chase } : null;
}

function heroGoal(sight: PublicState, hero: Pawn): Goal {
  const harry = pawnOf(sight, "harry");
  const own = hero === harry && hasReturned(sight) ? harrysGoal(sight, harry) : null;
  if (own) return own;
  if (hero !== harry && hero.tokens.includes(STONE)) {
    return { purpose: "delivery", steps: joining(harry) };
  }
  const pair = handoverOf(sight);
  if (pair?.includes(hero)) {
    return { purpose: "handover", steps: joining(pair[0] === hero ? pair[1] : pair[0]) };
  }
  if (isArmed(hero) && withinReach(sight, hero).length > 0) {
    return { purpose: "horcrux", steps: horcruxSteps(sight, hero) };
  }
  const weapon = sight.horcruxes.length > 0 && weaponFor(sight, hero);
  if (weapon) {
    return { purpose: "weapon", steps: fetching(sight, hero, weapon, horcruxSteps(sight, hero)) };
  }
  // With nothing to fetch, a hero gathers cards: near the middle, or near Harry once he is hunted.
  const post = hasReturned(sight) && hero !== harry ? standing(harry) : "stair-tower";
  return { purpose: "stock", steps: (from) => distance(from, post) / 6 };
}

/** Death Eaters close in on Harry, and on whoever can still destroy a Horcrux. */
function deathEaterSteps(sight: PublicState): Steps {
  const heroes = heroesOf(sight);
  const spared = (hero: Pawn): number =>
    hero.sheet === "harry" || (isArmed(hero) && sight.horcruxes.length > 0) ? 0 : 6;
  return (from) =>
    Math.min(...heroes.map((hero) => distance(from, standing(hero)) + spared(hero))) / 2;
}

export function goalOf(sight: PublicState, pawn: Pawn): Goal {
  if (pawn.sheet === "pettigrew") return ritualGoal(sight);
  if (isDeathEater(pawn.sheet)) return { purpose: "prey", steps: deathEaterSteps(sight) };
  if (pawn.sheet !== "voldemort") return heroGoal(sight, pawn);
  const chase = toward(standing(pawnOf(sight, "harry")));
  return sight.lying[WAND]
    ? { purpose: "wand", steps: fetching(sight, pawn, WAND, chase) }
    : { purpose: "harry", steps: chase };
}
