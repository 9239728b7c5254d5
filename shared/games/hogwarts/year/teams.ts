import type { Seat } from "#shared/engine/game.ts";
import { at, range } from "#shared/engine/list.ts";
import type { SquareId } from "../core/map.ts";
import type { MissionNumber } from "./content/missions.ts";
import type { Known, PublicState, Pupil, View } from "./shapes.ts";

type Seating = Pick<PublicState, "options" | "seats">;

/** With seats to spare, a pair takes in a third player, and a team of three makes do with two. */
export function teamCount({ options, seats }: Seating): number {
  if (options.teams === "together") return 1;
  if (options.teams === "pairs") return Math.floor(seats / 2);
  return options.teams === "threes" ? Math.ceil(seats / 3) : seats;
}

/** Teams alternate round the table. */
export function teamOf(seating: Seating, seat: Seat): number {
  return seat % teamCount(seating);
}

export function membersOf(seating: Seating, team: number): Seat[] {
  const members: Seat[] = [];
  const count = teamCount(seating);
  for (let seat = team; seat < seating.seats; seat += count) members.push(seat);
  return members;
}

/** A seat's whole team, itself included. */
export function teammates(seating: Seating, seat: Seat): Seat[] {
  return membersOf(seating, teamOf(seating, seat));
}

export function areRivals(seating: Seating, one: Seat, other: Seat): boolean {
  return teamOf(seating, one) !== teamOf(seating, other);
}

/** The seats of other teams, starting on this seat's right. */
export function rivalsOf(seating: Seating, seat: Seat): Seat[] {
  return range(seating.seats)
    .map((offset) => (seat + offset) % seating.seats)
    .filter((other) => areRivals(seating, seat, other));
}

export const pupilAt = ({ pupils }: PublicState, seat: Seat): Pupil => at(pupils, seat);

export function mustFight(sight: PublicState, seat: Seat, other: Seat): boolean {
  const { square, setOut } = pupilAt(sight, other);
  return (
    areRivals(sight, seat, other) &&
    (sight.options.corrected ? setOut : square !== "start") &&
    !sight.truces.some(({ seats }) => seats.includes(seat) && seats.includes(other))
  );
}

export function rivalsOn(sight: PublicState, seat: Seat, id: SquareId): Seat[] {
  const rivals: Seat[] = [];
  sight.pupils.forEach((pupil, other) => {
    if (pupil.square === id && mustFight(sight, seat, other)) rivals.push(other);
  });
  return rivals;
}

export function missionsOf(known: Known, seat: Seat): MissionNumber[] {
  return at(known.missions, teamOf(known, seat));
}

/** None for a spectator. */
export const ownMissions = (view: View): MissionNumber[] =>
  view.you === null ? [] : missionsOf(view, view.you);
