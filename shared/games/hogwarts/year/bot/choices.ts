import type { Seat } from "#shared/engine/game.ts";
import { at, best, sum } from "#shared/engine/list.ts";
import { cardDamage } from "../../core/combat.ts";
import { MAGIC } from "../../core/content/magic.ts";
import { distance, type SquareId, square } from "../../core/map.ts";
import { BOOKS } from "../content/books.ts";
import { mission } from "../content/missions.ts";
import { isObject } from "../fight/spoils.ts";
import { isBook } from "../hand.ts";
import type { Move } from "../move.ts";
import { fulfils } from "../needs.ts";
import { bestHaul, objectsOn, squareOfObject } from "../objects.ts";
import { isAdult } from "../options.ts";
import { ACROSS } from "../place.ts";
import type { CardId, MoveOf, View } from "../shapes.ts";
import { areRivals, pupilAt, teammates, teamOf } from "../teams.ts";
import { onArrival } from "../travel.ts";
import { type Plan, tokenFor, weaknessFor } from "./plan.ts";
import { ACTION_POINTS, cardWorth, isReady, lacksToken } from "./route.ts";
import { armsOf } from "./strength.ts";

const NEVER = -100;

/** A bot as it weighs its moves. Rolling, and passing, are worth 0. */
export interface Mind {
  view: View;
  seat: Seat;
  plan: Plan;
}

const pointsOf = (view: View, seat: Seat): number => at(view.teams, teamOf(view, seat)).points;

function castWorth({ view, seat, plan }: Mind, move: MoveOf<"cast">): number {
  const pupil = pupilAt(view, seat);
  const { wanted, object, leave, square: room, seat: rival } = move;
  if (rival !== undefined) return 1 + pointsOf(view, rival) / 100;
  if (wanted) {
    if (plan.missingCards.some((requirement) => fulfils(wanted, requirement))) return 10;
    const useful =
      plan.equipped && plan.weakness > 0 && MAGIC[wanted].deck !== plan.mission.foe.immune;
    return useful ? cardDamage(pupil.sheet, wanted, null) - 1 : NEVER;
  }
  if (object) {
    const far = distance(pupil.back ?? pupil.square, squareOfObject(view, object) ?? "start");
    return plan.wants(object) - (leave ? plan.wants(leave) : 0) - 12 + far / 10;
  }
  const goal = plan.wantsMatch
    ? "pitch"
    : isReady(plan)
      ? plan.mission.place
      : plan.errands[0]?.square;
  if (!room || !goal || tokenFor(goal) || pupil.back !== null) return NEVER;
  return distance(pupil.square, goal) - distance(room, goal) - 6;
}

function visitWorth({ view, seat, plan }: Mind, to: SquareId): number {
  const arrives = isReady(plan) && !plan.wantsMatch && square(to).place === plan.mission.place;
  return (
    (arrives ? 40 : 0) +
    sum(bestHaul(view, seat, objectsOn(view, [to]), plan.wants).take.map(plan.wants))
  );
}

function travelWorth(mind: Mind, { by, to }: MoveOf<"travel">): number {
  const { view, seat, plan } = mind;
  if (by === "passage") return visitWorth(mind, to) - 1;
  if (by === "buckbeak" && (plan.mission.objects.includes(by) || pupilAt(view, seat).waiting))
    return NEVER;
  const across = ACROSS[to];
  // Of the passage's two ends, the mission's is visited last.
  const onward = across && to !== plan.mission.place ? visitWorth(mind, across) : 0;
  const spare = by === "floo" && pupilAt(view, seat).floo > 2;
  return visitWorth(mind, to) + onward - (spare ? 4 : 15);
}

function missionWorth({ view, seat, plan }: Mind, move: MoveOf<"mission">): number {
  const chosen = mission(move.mission);
  if (chosen === plan.mission && plan.weakness === 0) return 100 + chosen.points;
  const team = teammates(view, seat).map((mate) => armsOf(view, mate));
  return weaknessFor(view, seat, team, chosen, plan.skill) === 0 ? 100 + chosen.points : NEVER;
}

function stealWorth({ view, seat, plan }: Mind, { loot, leave }: MoveOf<"steal">): number {
  if (isObject(loot)) return 0.5 + plan.wants(loot) - (leave ? plan.wants(leave) + 1 : 0);
  if (loot === "floo" || loot === "portkey") {
    return pupilAt(view, seat)[loot] === 0 && lacksToken(view, seat, plan) ? 12 : 2.5;
  }
  return cardWorth(plan, loot) * (isAdult(view.options) ? 2 : 1);
}

function keepWorth({ plan }: Mind, card: CardId): number {
  if (isBook(card)) return BOOKS[card].points / 5;
  const { effect } = MAGIC[card];
  return (plan.reserved.includes(card) ? 10 : 0) + ("amount" in effect ? effect.amount : 3.5);
}

function worthOf(mind: Mind, move: Move): number {
  const { view, seat, plan } = mind;
  const pupil = pupilAt(view, seat);
  switch (move.type) {
    case "mission":
      return missionWorth(mind, move);
    case "wait": {
      const there = square(pupil.square).place === plan.mission.place && !plan.wantsMatch;
      return there && plan.equipped && (plan.weakness === 0 || pupil.back !== null) ? 50 : NEVER;
    }
    case "cast":
      return castWorth(mind, move);
    case "use":
      return plan.wants(move.object) > 3 || pupil.waiting ? NEVER : 1;
    case "travel":
      return travelWorth(mind, move);
    case "draw":
      if (move.deck !== "action") return cardWorth(plan, move.deck);
      return lacksToken(view, seat, plan) ? 8 : ACTION_POINTS * plan.skill.point;
    case "offer": {
      // A barter is offered now and then: one that was refused would be refused again at once.
      const timely = areRivals(view, seat, move.seat) && (view.round + seat) % 3 === 0;
      return timely ? plan.wants(move.get) - plan.wants(move.give) - 12 : NEVER;
    }
    case "answer": {
      if (view.phase.type !== "barter" || !move.accept) return 0;
      const gain = plan.wants(view.phase.give) - plan.wants(view.phase.get);
      return areRivals(view, seat, view.turn) ? gain + 0.5 : 1;
    }
    case "challenge":
      if (move.seat === null) return 1;
      if (view.phase.type === "meet")
        return Math.max(0, ...pupilAt(view, move.seat).objects.map(plan.wants));
      return 1 / (1 + pointsOf(view, move.seat));
    case "steal":
      return stealWorth(mind, move);
    case "discard":
      return -keepWorth(mind, move.card);
    case "put": {
      const wanted = plan.wants(at(view.spent, 0).object) > 3;
      const crowd = objectsOn(view, [move.square]).length;
      return move.square === "graveyard"
        ? NEVER
        : (wanted && move.square === plan.mission.place ? 5 : 0) - crowd;
    }
    default:
      return 0;
  }
}

export function bestChoice(mind: Mind, moves: Move[]): Move {
  const { view, seat, plan } = mind;
  const move = best(moves, (each) => worthOf(mind, each));
  if (move.type !== "travel") return move;
  const there = onArrival(view, seat, move.by);
  return { ...move, ...bestHaul(there, seat, objectsOn(view, [move.to]), plan.wants) };
}
