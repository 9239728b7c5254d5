import type { Chance } from "#shared/engine/chance.ts";
import type { Seat } from "#shared/engine/game.ts";
import { at, best, sum } from "#shared/engine/list.ts";
import type { ObjectId } from "../../core/content/objects.ts";
import type { HeldDeck } from "../../core/content/places.ts";
import { distancesFrom, SQUARES, type Square, type SquareId, square } from "../../core/map.ts";
import { SHEETS } from "../../core/sheets.ts";
import { BOOKS } from "../content/books.ts";
import { ACTIONS } from "../content/fortunes.ts";
import { expectedAt } from "../fight/death-eaters.ts";
import { isBook } from "../hand.ts";
import { guardOn } from "../meeting.ts";
import { deckFor } from "../needs.ts";
import { bestHaul } from "../objects.ts";
import { isAdult } from "../options.ts";
import { lifeTaken } from "../pupil.ts";
import type { Known, MoveOf } from "../shapes.ts";
import { mustFight, pupilAt, rivalsOn, teamOf } from "../teams.ts";
import { shortfall } from "../turn.ts";
import { foundAlong, walkMove, walksNow } from "../walking.ts";
import { type Plan, tokenFor } from "./plan.ts";
import { wizardMargin } from "./strength.ts";

// Everything here is valued in steps, so that a detour can be weighed against what it brings.
const ARRIVAL = 30;
/** The points that an Action card brings, on average. */
export const ACTION_POINTS =
  sum(
    Object.values(ACTIONS).map(({ luck, copies }) =>
      luck.type === "points" ? luck.amount * copies : 0,
    ),
  ) / sum(Object.values(ACTIONS).map(({ copies }) => copies));
const DRIFT = 0.3;
const STOPPING = 2;
/** The points that a match is worth to its challenger, who may be giving a rival as many. */
const MATCH_HOPE = 15;

function nearest(matches: (square: Square) => boolean): () => readonly number[] {
  let steps: number[] | undefined;
  return () => {
    steps ??= SQUARES.map((from) =>
      Math.min(...SQUARES.filter(matches).map((to) => at(distancesFrom(to), from.index))),
    );
    return steps;
  };
}

const stepsToTower = nearest(({ kind }) => kind === "tower");
const stepsToCards = nearest(({ draws }) => draws.length > 1 && !draws.includes("book"));
const stepsToCommonRoom = nearest(({ kind }) => kind === "common-room");

interface Aim {
  /** The steps to it from each square. */
  steps: readonly number[];
  /** The object that is fetched there, after which the aim is met. */
  object: ObjectId | null;
  /** Whether stopping there is the point, rather than passing by. */
  stop: boolean;
}

/** Somewhere on foot, or else where the trip to it starts, or else where its token is found. */
function aimAt(known: Known, seat: Seat, id: SquareId, object: ObjectId | null): Aim {
  const token = tokenFor(id);
  if (token === null) return { steps: distancesFrom(square(id)), object, stop: object === null };
  if (pupilAt(known, seat)[token] === 0) return { steps: stepsToCommonRoom(), object, stop: false };
  const steps = token === "floo" ? stepsToTower() : distancesFrom(square("pitch"));
  return { steps, object, stop: true };
}

export function lacksToken(known: Known, seat: Seat, plan: Plan): boolean {
  const pupil = pupilAt(known, seat);
  return [plan.mission.place, ...plan.errands.map((errand) => errand.square)].some((id) => {
    const token = id === null ? null : tokenFor(id);
    return token !== null && pupil[token] === 0;
  });
}

export const isReady = (plan: Plan): boolean => plan.equipped && plan.weakness === 0;

function aimsOf(known: Known, seat: Seat, plan: Plan): Aim[] {
  if (plan.wantsMatch) return [aimAt(known, seat, "pitch", null)];
  if (isReady(plan)) return [aimAt(known, seat, plan.mission.place, null)];
  return plan.errands.flatMap(({ square: id, object, holder }) => {
    if (id === null || (holder !== null && !mustFight(known, seat, holder))) return [];
    return holder !== null && tokenFor(id) ? [] : [aimAt(known, seat, id, object)];
  });
}

/** With nothing to fetch, a bot drifts toward life or cards if it is weak, else toward the mission. */
function driftOf(known: Known, seat: Seat, plan: Plan): readonly number[] {
  if (plan.weakness === 0) return aimAt(known, seat, plan.mission.place, null).steps;
  const hospital = square("infirmary");
  const heals = lifeTaken(known, seat, hospital.life) === hospital.life;
  return heals ? distancesFrom(hospital) : stepsToCards();
}

export function cardWorth(plan: Plan, deck: HeldDeck): number {
  const { skill } = plan;
  if (deck === "book") return skill.book * skill.point;
  const missing = plan.missingCards.some((requirement) => deckFor(requirement) === deck);
  return 2.5 + (missing ? 4 : 0) + (plan.weakness > 0 ? 1 : 0);
}

function meetingWorth(known: Known, seat: Seat, plan: Plan, id: SquareId): number | null {
  const guard = guardOn(known, id);
  if (guard) {
    const sheet = expectedAt(known, seat, guard);
    return wizardMargin(plan.arms, sheet, SHEETS[sheet].life) > 0 ? 2 : -25;
  }
  const rivals = rivalsOn(known, seat, id).map((rival) => {
    const { sheet, life, objects } = pupilAt(known, rival);
    const prize = Math.max(0, ...objects.map(plan.wants));
    if (!isAdult(known.options)) return prize * 0.7 - 4;
    return wizardMargin(plan.arms, sheet, life - 1) > 0 ? prize - 5 : prize / 2 - 10;
  });
  return rivals.length > 0 ? Math.max(...rivals) : null;
}

/** The points that a seat's books are worth, by classroom. */
export function examsOf(known: Known, seat: Seat): Map<SquareId, number> {
  const exams = new Map<SquareId, number>();
  for (const book of at(known.hands, seat).filter(isBook)) {
    const { room, points } = BOOKS[book];
    exams.set(room, (exams.get(room) ?? 0) + points);
  }
  return exams;
}

/** What stopping on a square brings by itself. */
function stopWorth(known: Known, seat: Seat, plan: Plan, end: Square, short: boolean): number {
  const pupil = pupilAt(known, seat);
  const team = at(known.teams, teamOf(known, seat));
  const { skill } = plan;
  const action = short ? 8 : ACTION_POINTS * skill.point;
  const gains =
    lifeTaken(known, seat, end.life) * (plan.weakness > 0 ? 2.6 : 0.6) +
    sum(end.draws.map((deck) => cardWorth(plan, deck)));
  switch (end.kind) {
    case "classroom": {
      const points = examsOf(known, seat).get(end.id) ?? 0;
      const lacking = shortfall(known, team);
      const wins = lacking.missions === 0 && lacking.points > 0 && points >= lacking.points;
      return gains + points * skill.point + (wins ? ARRIVAL : 0);
    }
    case "action":
      return action;
    case "common-room":
      return Math.max(action, cardWorth(plan, "spell"), cardWorth(plan, "potion"));
    case "duel":
      return pupil.life > 7 ? 0 : -6;
    case "pitch":
      return shortfall(known, team).matches > 0 ? 14 : MATCH_HOPE * skill.point;
    default:
      return gains;
  }
}

/** The walk that brings the most. */
export function bestWalk(known: Known, seat: Seat, plan: Plan, chance: Chance): MoveOf<"walk"> {
  const aims = aimsOf(known, seat, plan);
  const short = lacksToken(known, seat, plan);
  const drift = driftOf(known, seat, plan);
  const exams = [...examsOf(known, seat)].map(([room, points]) => ({
    room: square(room),
    worth: points * plan.skill.point - STOPPING,
  }));
  /** The steps from a square to an aim, or what is left of them after an exam on the way. */
  const toGo = (end: Square, steps: readonly number[]): number => {
    let least = at(steps, end.index);
    for (const { room, worth } of exams) {
      const detour = at(distancesFrom(room), end.index) + at(steps, room.index);
      if (room !== end) least = Math.min(least, detour - worth);
    }
    return least;
  };
  const worths = new Map<Square, { worth: number; free: boolean }>();
  const worthOf = (end: Square): { worth: number; free: boolean } => {
    const meeting = meetingWorth(known, seat, plan, end.id);
    const worth = meeting ?? stopWorth(known, seat, plan, end, short);
    return { worth: worth + plan.skill.whim * chance.fraction(), free: meeting === null };
  };

  const choices = walksNow(known, seat).map((walk) => {
    const { end } = walk;
    const haul = bestHaul(known, seat, foundAlong(known, walk), plan.wants);
    const stop = worths.get(end) ?? worthOf(end);
    worths.set(end, stop);
    const left = aims.filter(({ object }) => object === null || !haul.take.includes(object));
    const progress = left.map(({ steps, stop: stops }) => {
      const away = at(steps, end.index);
      return away === 0 && stops && stop.free ? ARRIVAL : -toGo(end, steps);
    });
    // After a pick-up the next aim counts for little, or a far one would put a bot off a near one.
    const pull = left.length < aims.length ? DRIFT : 1;
    const position =
      left.length > 0 ? pull * Math.max(...progress) : -plan.skill.drift * toGo(end, drift);
    const loot = sum(haul.take.map(plan.wants)) - sum(haul.leave.map(plan.wants));
    return { walk, haul, worth: stop.worth + loot + position };
  });
  const { walk, haul } = best(choices, ({ worth }) => worth);
  return walkMove(walk, haul);
}
