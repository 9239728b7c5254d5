import { at, range } from "#shared/engine/list.ts";
import type { Point } from "#shared/games/hogwarts/core/content/scenery.ts";
import { LAP } from "#shared/games/hogwarts/quidditch/match.ts";
import { columnOf, rowOf, type Side, type Square } from "#shared/games/hogwarts/quidditch/pitch.ts";

export const CELL = 60;
/** Half the width and half the length of the seekers' lap. */
const TRACK = { across: 192, along: 298 };
const MARGIN = 26;
const FIELD_ALONG = 4.5 * CELL + 4;
const SAMPLES = 720;

/** How the pitch is turned: `home` defends the bottom, or the left when it lies `wide`. */
export interface Layout {
  home: Side;
  wide: boolean;
}

/** From pitch coordinates, whose origin is the centre and whose `along` grows towards side 1. */
export function project({ home, wide }: Layout, across: number, along: number): Point {
  const turn = home === 0 ? 1 : -1;
  return wide ? [along * turn, across * turn] : [across * turn, -along * turn];
}

export function squarePoint(layout: Layout, square: Square): Point {
  return project(layout, (columnOf(square) - 2) * CELL, (rowOf(square) - 4) * CELL);
}

/** A `cropped` pitch keeps no room for the ends of the lap. */
export function viewBox({ wide }: Layout, cropped = false): string {
  const [across, along] = [TRACK.across + MARGIN, cropped ? FIELD_ALONG : TRACK.along + MARGIN];
  const [x, y] = wide ? [along, across] : [across, along];
  return `${-x} ${-y} ${2 * x} ${2 * y}`;
}

const squircle = (value: number): number => Math.sign(value) * Math.abs(value) ** 0.62;

/** The middle line of the lap, from the halfway line round. */
export const OVAL = range(SAMPLES).map((index): Point => {
  const angle = (index / SAMPLES) * 2 * Math.PI;
  return [-TRACK.across * squircle(Math.cos(angle)), TRACK.along * squircle(Math.sin(angle))];
});

function evenlyAround(count: number): Point[] {
  let length = 0;
  const lengths = OVAL.map(([x, y], index) => {
    const [nextX, nextY] = at(OVAL, (index + 1) % SAMPLES);
    const before = length;
    length += Math.hypot(nextX - x, nextY - y);
    return before;
  });
  return range(count).map((spot) =>
    at(
      OVAL,
      lengths.findIndex((so) => so >= (spot / count) * length - 1),
    ),
  );
}

const SPOTS = evenlyAround(LAP);

/** The lap is drawn the same way for both sides. */
export function lapPoint({ wide }: Layout, flown: number): Point {
  return project({ home: 0, wide }, ...at(SPOTS, flown % LAP));
}
