import type { JSX } from "preact";
import { at } from "#shared/engine/list.ts";
import type { Match, Role } from "#shared/games/hogwarts/quidditch/match.ts";
import type { Side } from "#shared/games/hogwarts/quidditch/pitch.ts";
import { HOUSE_COLOURS } from "../../core/houses.ts";

export interface Strip {
  field: string;
  trim: string;
  ink: string;
}

/** When a house meets itself, the second side plays in white. */
export function stripOf({ houses }: Pick<Match, "houses">, side: Side): Strip {
  const { field, trim, ink } = HOUSE_COLOURS[houses[side]];
  return side === 1 && houses[0] === houses[1]
    ? { field: "#fdf8ea", trim: field, ink: "#2a211a" }
    : { field, trim, ink };
}

const [WOOD, STRAW, LEATHER, BAT, GLOVE, INK] = [
  "#7a4a1e",
  "#e0a63c",
  "#4a2c14",
  "#e8b97a",
  "#ff8a2b",
  "#241a14",
];
const SKINS = ["#f6cfa6", "#b97a4c", "#ffdfc0", "#e0a673", "#8a5632"];
const RIM = "#fffaf0";

/** A line of this width, or with none a filled shape. `field`, `trim` and `skin` vary. */
type Stroke = [path: string, paint: string, width?: number];

interface Pose {
  head: [x: number, y: number];
  /** From the hip to the shoulder. */
  torso: string;
  cape: string;
  arms: Stroke[];
}

const dot = (x: number, y: number): string => `M${x} ${y}h.01`;

/** Each faces right. A keeper spreads two big gloves, a beater lifts a bat, and the others lean. */
const POSES: Record<Role | "seeker", Pose> = {
  keeper: {
    head: [0, -12],
    torso: "M0 9V1",
    cape: "M-8-3-14 13h28L8-3z",
    arms: [
      ["M-19-8-9-1H9l10-7", "field", 6],
      [dot(-21, -12) + dot(21, -12), GLOVE, 13],
      ["M-16-12l1-4M16-12l-1-4", GLOVE, 4.5],
    ],
  },
  beater: {
    head: [-3, -12],
    torso: "M-5 8l1-7",
    cape: "M-6-5q-9 0-17 8 5 1 5 6 6-2 12 1z",
    arms: [
      ["M-2 0l8 3 7-3", "field", 6],
      ["M12 3l6-14", BAT, 4],
      ["M18-11l4-10", BAT, 10],
      [dot(13, 0), "skin", 6],
    ],
  },
  chaser: {
    head: [11, -9],
    torso: "M-6 7 3 0",
    cape: "M5-6q-13-8-29-4 6 3 3 10 8-2 14 6z",
    arms: [
      ["M4 1l6 6 8 1", "field", 5.5],
      [dot(19, 8), "skin", 5.5],
    ],
  },
  seeker: {
    head: [12, -7],
    torso: "M-9 7 3 2",
    cape: "M6-4q-16-9-34-6 7 3 3 10 9-2 15 6z",
    arms: [
      ["M4 3l21-1", "field", 5.5],
      [dot(28, 1), "skin", 6.5],
      ["M28 1l5-2M28 1l5 2M28 1l1-5", "skin", 2],
    ],
  },
};

const BROOM: Stroke[] = [
  ["M-16 15 27 11", WOOD, 3.6],
  ["M-14 12q-8-4-15-3 3 3-1 7 4 2 3 7 8-1 13-5z", STRAW],
  ["M-14 12v6", LEATHER, 2.6],
];

/** About the head's middle: a pointed hat for side 0, and a round helmet with a crest for side 1. */
const HEADGEAR: Record<Side, Stroke[]> = {
  0: [
    ["M-8-3-10-18 7-6z", "field"],
    ["M-10-2 9-6", "trim", 3.2],
  ],
  1: [
    ["M-4-9q4-3 8 0", "trim", 4],
    ["M8-3A8.5 8.5 0 1 0-6 6l2-8z", "field"],
  ],
};

interface RiderProps {
  strip: Strip;
  side: Side;
  pose: Role | "seeker";
  /** Tells teammates' faces apart. */
  number?: number;
  /** Side 0 faces right and side 1 left, unless this says otherwise. */
  facing?: 1 | -1;
}

/**
 * A player on a broom, 60 wide and drawn about the origin. The sides differ in their headgear, in
 * the way that they face and in side 1's hooped jersey, so that colour is not the only sign.
 */
export function Rider({
  strip,
  side,
  pose,
  number = side,
  facing = side === 0 ? 1 : -1,
}: RiderProps): JSX.Element {
  const { head, torso, cape, arms } = POSES[pose];
  const paints: Record<string, string> = { ...strip, skin: at(SKINS, number % SKINS.length) };
  const body: Stroke[] = [
    [cape, side === 0 ? "field" : "trim"],
    ...BROOM,
    ["M-3 10l7 4-4 7", LEATHER, 5.5],
    [torso, "field", 14],
  ];
  const face: Stroke[] = [[dot(0, 0), "skin", 15], ...HEADGEAR[side]];
  const draw = (strokes: Stroke[], rim = 0): JSX.Element[] =>
    strokes.map(([d, paint, width], index) => {
      const colour = rim ? RIM : (paints[paint] ?? paint);
      return (
        <path
          key={index}
          d={d}
          fill={width ? "none" : colour}
          stroke={colour}
          stroke-width={(width ?? 0) + rim}
        />
      );
    });
  const onHead = `translate(${head})`;
  return (
    <g transform={`scale(${facing} 1)`} stroke-linecap="round" stroke-linejoin="round">
      {draw([...body, ...arms], 3)}
      <g transform={onHead}>{draw(face, 3)}</g>
      {draw(body)}
      {side === 1 && (
        <path
          d={torso}
          stroke={strip.trim}
          stroke-width="14"
          stroke-dasharray="2.6 3.2"
          stroke-linecap="butt"
        />
      )}
      {draw(arms)}
      <g transform={onHead}>
        {draw([
          ...face,
          [dot(0.5, 1) + dot(4.8, 0.6), INK, 2.1],
          ["M1 4.2q2 1.2 3.5-.3", INK, 0.9],
        ])}
      </g>
    </g>
  );
}
