import { best } from "#shared/engine/list.ts";
import { newStance } from "../../core/combat.ts";
import { distance, type Square, square } from "../../core/map.ts";
import { SHEETS } from "../../core/sheets.ts";
import { meanDamage } from "../../core/tactics.ts";
import { CARDS_A_FIGHT } from "../content/limits.ts";
import { STONE } from "../content/tokens.ts";
import { handSize } from "../hands.ts";
import { VICTORS, verdictOf } from "../meeting.ts";
import { isArmed, isHero, pawnOf, sideOf } from "../pawns.ts";
import { endOf, meetingOn, routes, type WalkMove } from "../routes.ts";
import type { Order, Pawn, View } from "../shapes.ts";
import { lifeOn } from "../squares.ts";
import { goalOf, standing } from "./goals.ts";

// Everything is weighed in steps.
export const GAME = 1000;
const CARD = 1;
const LIFE = 0.4;
const DEATH_EATER = 8;
/** How far Harry or Voldemort can hope to go in a turn. */
const REACH = 15;

export type RouteWorth = (move: WalkMove) => number;

export const cardsOn = ({ draws }: Square): number =>
  draws.filter((deck) => deck !== "book").length;

/** Whether a hero has just been beaten, and so has nothing more to lose. */
export const isDown = (hero: Pawn): boolean => hero.square === "start" && hero.life === 1;

/** A rough chance of winning a fight that one starts, from life, dice and the number of cards. */
export function roughOdds(pawn: Pawn, foe: Pawn): number {
  const might = (one: Pawn, other: Pawn): number => {
    const cards = Math.min(CARDS_A_FIGHT, handSize(one));
    const hits = meanDamage(one, newStance(one.sheet), SHEETS[other.sheet].resistance);
    return (hits + cards / 2) * (one.life + cards);
  };
  const [own, theirs] = [1.4 * might(pawn, foe), might(foe, pawn)];
  return (own * own) / (own * own + theirs * theirs);
}

/** What being sent back to the start costs a hero. */
function setback(hero: Pawn): number {
  if (isDown(hero)) return 0;
  return 4 + (hero.sheet === "harry" || isArmed(hero) ? 4 + distance("start", hero.square) / 2 : 0);
}

function fightWorth(pawn: Pawn, foe: Pawn): number {
  const chance = roughOdds(pawn, foe);
  const [prize, stake] = isHero(pawn.sheet)
    ? [DEATH_EATER / 2, setback(pawn)]
    : [setback(foe), DEATH_EATER / 2];
  return chance * prize - (1 - chance) * stake;
}

/** Harry and Voldemort seek a meeting that they would win, and keep clear of one they would lose. */
function meetingWorth(view: View, pawn: Pawn, move: WalkMove): number {
  if (pawn.sheet !== "harry" && pawn.sheet !== "voldemort") return 0;
  const verdict = verdictOf(view, move.take);
  if (!verdict) return 0;
  const victor = VICTORS[verdict];
  const loses = victor !== null && victor !== sideOf(pawn.sheet);
  if (meetingOn(view, pawn, move.path, move.take)) return loses ? -GAME : GAME;
  if (!loses) return 0;
  const hunter = pawnOf(view, pawn.sheet === "harry" ? "voldemort" : "harry");
  const exposure = Math.max(0, REACH - distance(endOf(move), standing(hunter)));
  return -exposure;
}

export function bestRoute(view: View, order: Order): WalkMove {
  const pawn = pawnOf(view, order.pawn);
  const { steps } = goalOf(view, pawn);
  return best(routes(view, order), (move) => {
    const end = square(endOf(move));
    const cards = cardsOn(end);
    const gifts = cards * (handSize(pawn) < 6 ? CARD : CARD / 4) + lifeOn(pawn, end.id) * LIFE;
    // A friend who takes the Stone makes Harry run after it.
    const meddles = pawn.sheet !== "harry" && move.take.includes(STONE) ? 3 : 0;
    const encounter =
      (move.foe ? fightWorth(pawn, pawnOf(view, move.foe)) : 0) + meetingWorth(view, pawn, move);
    return gifts - meddles + encounter - steps(end.id, move.take);
  });
}
