import { at, best, remove } from "#shared/engine/list.ts";
import { distance, type SquareId, square } from "../../../core/map.ts";
import { DEATH_EATER_IDS } from "../../../core/sheets.ts";
import { HALLOW_SQUARES, HIDING_PLACES, STONE } from "../../content/tokens.ts";
import { FAR_HORCRUX } from "../../horcruxes.ts";
import { heroesOf, isArmed, isDeathEater, pawnOf } from "../../pawns.ts";
import { ordersOf } from "../../phase.ts";
import { freeTowers } from "../../rebirth.ts";
import { endOf } from "../../routes.ts";
import type { Pawn, PublicState } from "../../shapes.ts";
import { goalOf, standing } from "../goals.ts";
import { cardsOn, isDown, type RouteWorth, roughOdds } from "../route.ts";
import { detour, leftAfterMove } from "./ground.ts";
import { meetingWorth } from "./peril.ts";

// A Death Eater who attacks is soon lost. One who stands in the way costs a hero a turn.

/** Everything is weighed in steps. */
const WORTH = {
  /** One step that a hero is kept from taking. */
  delay: 2.5,
  deathEater: 8,
  /** Sending an armed hero back to the start, beside the way that is lost. */
  knockOut: 10,
  life: 0.4,
  /** The lords draw spells in the hope of Accio or Alohomora. They have no use for a potion. */
  spell: 1.2,
};
/** How far ahead of a hero those in reserve wait: out of reach, and on the way. */
const LEAD = 12;

/** Far from Harry, and further still from where he is likely to put the Wand. */
export function stoneSquare(sight: PublicState): SquareId {
  const harry = standing(pawnOf(sight, "harry"));
  const wand = best(HALLOW_SQUARES, (id) => distance("pitch", id));
  return best(
    HALLOW_SQUARES,
    (id) => 5 * distance(harry, id) + 7 * distance(wand, id) + 2 * distance("start", id),
  );
}

/** A hero who matters, and where that hero is going. */
interface Quarry {
  hero: Pawn;
  bound: SquareId;
  /** Whether it is for a Horcrux. If not, this is Harry, bound for the Stone or for Voldemort. */
  strikes: boolean;
}

function quarries(sight: PublicState): Quarry[] {
  const places = sight.horcruxes.flatMap((each) =>
    each === FAR_HORCRUX ? [] : HIDING_PLACES[each],
  );
  return heroesOf(sight).flatMap((hero): Quarry[] => {
    const here = standing(hero);
    if (isArmed(hero) && sight.horcruxes.length > 0) {
      const bound = places.length > 0 ? best(places, (id) => -distance(here, id)) : here;
      return [{ hero, bound, strikes: true }];
    }
    if (hero.sheet !== "harry") return [];
    const stone = sight.aside.includes(STONE) ? stoneSquare(sight) : sight.lying[STONE];
    return [{ hero, bound: stone ?? pawnOf(sight, "voldemort").square, strikes: false }];
  });
}

/** What a Death Eater is worth on a square, beside those already posted: now, and in reserve. */
function stationWorth(prey: Quarry[], posted: readonly SquareId[]): (id: SquareId) => number {
  const unbarred = prey.map(({ hero, bound }) => leftAfterMove(standing(hero), bound, posted));
  return (id) => {
    let delay = 0;
    let astray = Infinity;
    for (const [rank, { hero, bound, strikes }] of prey.entries()) {
      const here = standing(hero);
      if (!hero.pinned) delay += leftAfterMove(here, bound, [...posted, id]) - at(unbarred, rank);
      const offLead = Math.abs(distance(here, id) - LEAD);
      astray = Math.min(astray, detour(here, id, bound) / 2 + offLead / 3 + (strikes ? 3 : 0));
    }
    return delay * WORTH.delay - astray;
  };
}

export function guardTowers(sight: PublicState): SquareId[] {
  const [prey, free] = [quarries(sight), freeTowers(sight)];
  const posted: SquareId[] = [];
  while (posted.length < DEATH_EATER_IDS.length) {
    const tower = best(free, stationWorth(prey, posted));
    remove(free, tower);
    posted.push(tower);
  }
  return posted;
}

function knockOutWorth(quarry: Quarry | undefined): number {
  if (!quarry || isDown(quarry.hero)) return 0;
  const { hero, bound } = quarry;
  const wayLost = Math.max(0, distance("start", bound) - distance(hero.square, bound));
  return wayLost / 2 + (hero.sheet === "harry" ? 0 : WORTH.knockOut);
}

export function deathEaterWorth(sight: PublicState, pawn: Pawn): RouteWorth {
  const prey = quarries(sight);
  const waiting = ordersOf(sight).map((order) => order.pawn);
  const posted = sight.pawns.flatMap((other) =>
    isDeathEater(other.sheet) && !waiting.includes(other.sheet) ? other.square : [],
  );
  const station = stationWorth(prey, posted);
  return (move) => {
    const end = square(endOf(move));
    const staying = station(end.id) + cardsOn(end) + end.life * WORTH.life;
    if (!move.foe) return staying;
    const chance = roughOdds(pawn, pawnOf(sight, move.foe));
    const prize = knockOutWorth(prey.find(({ hero }) => hero.sheet === move.foe));
    return staying + chance * prize - (1 - chance) * WORTH.deathEater;
  };
}

/** For Pettigrew or Voldemort. */
export function lordWorth(sight: PublicState, lord: Pawn): RouteWorth {
  const { steps } = goalOf(sight, lord);
  return (move) => {
    const { id, draws, kind } = square(endOf(move));
    const spells = kind === "common-room" ? 1 : draws.filter((deck) => deck === "spell").length;
    return spells * WORTH.spell + meetingWorth(sight, lord, move) - steps(id, move.take);
  };
}
