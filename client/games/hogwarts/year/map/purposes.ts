import type { Seat } from "#shared/engine/game.ts";
import { type SquareId, TOWERS } from "#shared/games/hogwarts/core/map.ts";
import { tokenFor } from "#shared/games/hogwarts/year/bot/plan.ts";
import type { MissionNumber } from "#shared/games/hogwarts/year/content/missions.ts";
import { deckFor, needsOf, SOURCES } from "#shared/games/hogwarts/year/needs.ts";
import type { View } from "#shared/games/hogwarts/year/shapes.ts";
import { missionsOf, pupilAt } from "#shared/games/hogwarts/year/teams.ts";
import { nearestTo } from "../../core/map/nearest.ts";
import type { Destination } from "./destinations.ts";

/** The squares to head for next. A faraway one comes with those that lead there, given the token. */
function goalsOf(view: View, you: Seat, number: MissionNumber): SquareId[] {
  const { objects, cards, squares, equipped } = needsOf(view, you, number);
  const missing = objects.flatMap(({ held, square: id }) => (held || !id ? [] : id));
  const sources = cards.flatMap(({ card, requirement }) =>
    card ? [] : SOURCES[deckFor(requirement)],
  );
  const goals = equipped ? squares : missing.length > 0 ? missing : sources;
  return goals.flatMap((goal) => {
    const token = tokenFor(goal);
    if (!token || pupilAt(view, you)[token] === 0) return goal;
    return [goal, ...(token === "floo" ? TOWERS : ["pitch"])];
  });
}

/**
 * The squares that serve a mission, each with that mission: those that reach a goal of one or pick
 * up its object, or else those that come nearest to doing so.
 */
export function purposesOf(
  view: View,
  you: Seat,
  destinations: Destination[],
): Map<SquareId, MissionNumber> {
  const journeys = destinations.filter(
    ({ move }) => move.type === "walk" || move.type === "travel",
  );
  const aims = (journeys.length > 0 ? missionsOf(view, you) : []).map((number) => ({
    number,
    goals: goalsOf(view, you, number),
    wanted: needsOf(view, you, number).objects.map(({ object }) => object),
  }));
  const purposes = new Map<SquareId, MissionNumber>();
  for (const { to, found } of journeys) {
    const aim = aims.find(
      ({ goals, wanted }) => goals.includes(to) || found.some((each) => wanted.includes(each)),
    );
    if (aim && !purposes.has(to)) purposes.set(to, aim.number);
  }
  if (purposes.size > 0) return purposes;
  const ends = journeys.map(({ to }) => to);
  for (const { number, goals } of aims) {
    for (const end of nearestTo(goals, pupilAt(view, you).square, ends)) purposes.set(end, number);
  }
  return purposes;
}
