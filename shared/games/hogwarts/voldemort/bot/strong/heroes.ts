import { best } from "#shared/engine/list.ts";
import { distance, type SquareId, square } from "../../../core/map.ts";
import { HALLOW_SQUARES, STONE, WAND } from "../../content/tokens.ts";
import { handSize } from "../../hands.ts";
import { hasReturned, heroesOf, isArmed, pawnOf } from "../../pawns.ts";
import { endOf, enemiesOf } from "../../routes.ts";
import type { Pawn, PublicState } from "../../shapes.ts";
import { ARRIVAL, fetching, goalOf, joining, type Steps, standing } from "../goals.ts";
import { cardsOn, type RouteWorth, roughOdds } from "../route.ts";
import { stepsPast } from "./ground.ts";
import { meetingWorth } from "./peril.ts";

// The last roll is an even chance, so the heroes play to catch Voldemort before he has the Wand.

/** Everything is weighed in steps. */
const WORTH = {
  card: 0.7,
  life: 0.6,
  /** A Death Eater beaten by a hero who has an errand, and by one who has none. */
  deathEater: { busy: 7, idle: 13 },
  /** A lost fight, likewise. */
  defeat: { busy: 14, idle: 3 },
  /** A Death Eater on Harry's way. */
  toll: 3,
};
/** More life than this is of little use. */
const AMPLE_LIFE = 11;
/** A friend who is this much nearer to the Stone than Harry brings it to him. */
const COURIER_LEAD = 4;
/** Harry waits on Voldemort's way out of the pitch, and a friend near the far end of the map. */
const POSTS = { harry: "head-tower", friend: "clock-tower" };

/** Far from Voldemort and, if the Stone allows it, where Harry can be first and lie in wait. */
export function wandSquare(sight: PublicState): SquareId {
  const stone = sight.lying[STONE] ?? "start";
  const toStone = distance(standing(pawnOf(sight, "harry")), stone);
  return best(HALLOW_SQUARES, (id) => {
    const lead = distance("pitch", id) - toStone - distance(stone, id);
    return distance("pitch", id) + 2 * Math.max(-10, Math.min(15, lead));
  });
}

function isCourier(sight: PublicState, hero: Pawn): boolean {
  const stone = sight.lying[STONE];
  const harry = standing(pawnOf(sight, "harry"));
  return !!stone && distance(harry, stone) - distance(hero.square, stone) >= COURIER_LEAD;
}

/** A friend with no Horcrux to destroy fetches the Stone, or clears the Death Eaters round Harry. */
function idleFriendSteps(sight: PublicState, hero: Pawn): Steps {
  if (!hasReturned(sight)) return (from) => distance(from, POSTS.friend) / 3;
  const harry = pawnOf(sight, "harry");
  if (isCourier(sight, hero)) return fetching(sight, hero, STONE, joining(harry));
  const guards = enemiesOf(sight, hero).map((guard) => guard.square);
  const prey = guards.length > 0 ? guards : [standing(harry)];
  return (from) =>
    Math.min(...prey.map((id) => distance(from, id) + distance(id, standing(harry)) / 2)) / 3;
}

/** To the Stone, then between Voldemort and the Wand, round the Death Eaters where that pays. */
function ambushSteps(sight: PublicState, harry: Pawn, wand: SquareId): Steps {
  const guards = enemiesOf(sight, harry).map((guard) => guard.square);
  const wayTo = (target: SquareId): ((from: SquareId) => number) =>
    stepsPast(guards, WORTH.toll, target);
  const [toHim, toWand] = [wayTo(pawnOf(sight, "voldemort").square), wayTo(wand)];
  const ambush = (from: SquareId): number => 0.6 * toHim(from) + 0.4 * toWand(from);
  const stone = sight.lying[STONE];
  if (!stone) return ambush;
  const toStone = wayTo(stone);
  return (from, take) =>
    take.includes(STONE) ? ambush(from) - ambush(stone) - ARRIVAL : toStone(from);
}

function heroSteps(sight: PublicState, hero: Pawn): Steps {
  const { purpose, steps } = goalOf(sight, hero);
  if (hero.sheet !== "harry") return purpose === "stock" ? idleFriendSteps(sight, hero) : steps;
  const bearer = heroesOf(sight).find((other) => other !== hero && other.tokens.includes(STONE));
  // The bearer can stop short on a named place.
  if (bearer) return (from) => joining(bearer)(from, []) / 2 - (square(from).place ? 2 : 0);
  if (purpose === "stock" && !hasReturned(sight)) {
    return (from) => 0.8 * distance(from, POSTS.harry);
  }
  const wand = sight.lying[WAND];
  const hunts = purpose === "stone" || purpose === "voldemort";
  return wand && hunts ? ambushSteps(sight, hero, wand) : steps;
}

function fightWorth(sight: PublicState, hero: Pawn, foe: Pawn): number {
  const busy = hero.sheet === "harry" || (isArmed(hero) && sight.horcruxes.length > 0);
  const chance = roughOdds(hero, foe);
  const stake = busy ? WORTH.defeat.busy + distance("start", foe.square) / 2 : WORTH.defeat.idle;
  return chance * WORTH.deathEater[busy ? "busy" : "idle"] - (1 - chance) * stake;
}

export function heroWorth(sight: PublicState, hero: Pawn): RouteWorth {
  const steps = heroSteps(sight, hero);
  const isHarry = hero.sheet === "harry";
  const card = WORTH.card * (handSize(hero) < 8 ? 1 : 0.4);
  const life = WORTH.life * (hero.life < AMPLE_LIFE ? 1 : 0.2);
  return (move) => {
    const end = square(endOf(move));
    const gifts = (end.kind === "common-room" ? 1 : cardsOn(end)) * card + end.life * life;
    const meddles = !isHarry && move.take.includes(STONE) && !isCourier(sight, hero) ? 3 : 0;
    const fight = move.foe ? fightWorth(sight, hero, pawnOf(sight, move.foe)) : 0;
    const meeting = isHarry ? meetingWorth(sight, hero, move) : 0;
    return gifts - meddles + fight + meeting - steps(end.id, move.take);
  };
}
