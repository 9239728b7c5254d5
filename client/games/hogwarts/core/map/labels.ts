import { computed } from "@preact/signals";
import { best, sum } from "#shared/engine/list.ts";
import { PASSAGES } from "#shared/games/hogwarts/core/content/plan.ts";
import {
  type Box,
  CAPTIONS,
  NAME_SPOTS,
  type Point,
  type REGIONS,
  ROOMS,
} from "#shared/games/hogwarts/core/content/scenery.ts";
import { CORRIDORS, SQUARES, type Square } from "#shared/games/hogwarts/core/map.ts";
import { placeName } from "../names.ts";
import {
  around,
  boxOf,
  enclosing,
  overlap,
  passageMark,
  pointOf,
  radiusOf,
  scaled,
  UNIT,
} from "./geometry.ts";
import { twoLines } from "./square-words.ts";

const LETTER_WIDTH = 11.5;
export const LINE_HEIGHT = 22;
/** In letters: a name is a little wider than its length says, and each M or W counts double. */
const SLACK = 1;
const CAPTION = { width: 320, height: 36 };
const RIBBON = { width: 400, height: 64 };

export const scaleOf = (region: keyof typeof REGIONS): number => (region === "school" ? 1.7 : 1);

interface Label {
  lines: string[];
  box: Box;
}

/** Around a square, in order of preference: below, above, beside, then in the corners. */
function spots(square: Square, width: number, height: number): Box[] {
  const [x, y] = pointOf(square.id);
  const [across, down] = [radiusOf(square) + 10 + width / 2, radiusOf(square) + 10 + height / 2];
  const offsets: Point[] = [
    [0, down],
    [0, -down],
    [across, 0],
    [-across, 0],
    ...[20, across - 14].flatMap((aside): Point[] => [
      [aside, down],
      [-aside, down],
      [aside, -down],
      [-aside, -down],
    ]),
  ];
  return offsets.map(([dx, dy]) => around([x + dx, y + dy], width, height));
}

/** Puts each name where it hides the least, and inside its room if it has one. */
function layOut(): Label[] {
  const taken = [
    ...SQUARES.map((square) => around(pointOf(square.id), 2 * radiusOf(square))),
    ...CORRIDORS.map((ends) => boxOf([ends[0].id, ends[1].id], 22)),
    ...CAPTIONS.map(({ region, at: [x, y] }) =>
      around([x * UNIT, y * UNIT], RIBBON.width * scaleOf(region), RIBBON.height * scaleOf(region)),
    ),
    ...PASSAGES.flatMap(({ from, to }) => [from, to]).map((end) => around(passageMark(end), 30)),
  ];
  const isFixed = ({ place }: Square): number => Number(place !== null && place in NAME_SPOTS);
  return SQUARES.toSorted((one, other) => isFixed(other) - isFixed(one)).flatMap((square) => {
    if (square.place === null || square.place !== square.id) return [];
    const lines = twoLines(placeName(square.place));
    const width = LETTER_WIDTH * Math.max(...lines.map(({ length }) => length));
    const height = LINE_HEIGHT * lines.length;
    const room = ROOMS[square.place];
    const fixed = NAME_SPOTS[square.place];
    const choices = fixed
      ? [around([fixed[0] * UNIT, fixed[1] * UNIT], width, height)]
      : spots(square, width, height);
    const reach = enclosing(choices);
    const near = taken.filter((other) => overlap(reach, other) > 0);
    const box = best(choices, (spot) => {
      const hidden = sum(near.map((other) => overlap(spot, other)));
      return (room ? overlap(spot, scaled(room)) / 8 : 0) - hidden;
    });
    // Two names that touch read as one, which is worse than a name on a corridor.
    const kept = { ...box, x: box.x - LETTER_WIDTH, width: width + 2 * LETTER_WIDTH };
    taken.push(kept, kept, kept);
    return { lines, box };
  });
}

/** Worked out again only for another language. */
export const labels = computed(layOut);

/** Where there is writing: each line of each name, and the regions' ribbons. */
export const writing = computed((): Box[] => [
  ...labels.value.flatMap(({ lines, box }) =>
    lines.map((line, row) =>
      around(
        [box.x + box.width / 2, box.y + (row + 0.5) * LINE_HEIGHT],
        (line.length + SLACK + (line.match(/[mw]/gi)?.length ?? 0)) * LETTER_WIDTH,
        LINE_HEIGHT,
      ),
    ),
  ),
  ...CAPTIONS.map(({ region, at: [x, y] }) =>
    around(
      [x * UNIT, y * UNIT - 6],
      CAPTION.width * scaleOf(region),
      CAPTION.height * scaleOf(region),
    ),
  ),
]);
