import type { JSX } from "preact";
import { range } from "#shared/engine/list.ts";
import {
  type Box,
  CASTLE_WALL,
  COMPASS,
  FOREST,
  LAKE,
  MOAT,
  type Point,
  REGIONS,
  ROOMS,
  STADIUM,
  WOODS,
} from "#shared/games/hogwarts/core/content/scenery.ts";
import { SQUARES, square } from "#shared/games/hogwarts/core/map.ts";
import { rounded, scaled, through, UNIT } from "./geometry.ts";
import { Stamp } from "./stamp.tsx";

/** A fixed scatter from −0.5 to 0.5, so that the map is the same for everyone. */
const jitter = (seed: number): number =>
  Math.abs((Math.sin(seed * 12.9898) * 43758.5453) % 1) - 0.5;

function treesIn({ x, y, width, height }: Box): Point[] {
  const columns = Math.round(width / 0.5);
  return range(columns * Math.round(height / 0.45))
    .map((index): Point => {
      const [column, row] = [index % columns, Math.floor(index / columns)];
      return [
        x + column * 0.5 + (row % 2) * 0.25 + jitter(index + x) * 0.25,
        y + row * 0.45 + jitter(index + y) * 0.2,
      ];
    })
    .filter(([x, y]) => SQUARES.every((near) => Math.hypot(near.x - x, near.y - y) > 0.8));
}

const TREE = "M0-34l12 19H6L18 3H9l13 18H3v9h-6v-9h-19L-9 3h-9l12-18h-6z";
const TREES = WOODS.flatMap(treesIn);

/** What is seen of a room from above. */
const FLOORS = {
  boards: { size: 14, ink: "M0 0h14v1.5H0z" },
  desks: { size: 48, ink: "M6 8h36v15H6zM11 27h9v8h-9zM28 27h9v8h-9z" },
  shelves: {
    size: 36,
    ink: "M0 28h36v4H0zM2 8h5v20H2zM9 12h7v16H9zM18 6h4v22h-4zM24 11l5-1 5 17-5 1z",
  },
  tiles: { size: 44, ink: "M22 0l22 22-22 22L0 22z" },
  rug: { size: 30, ink: "M15 3l4 8 8 4-8 4-4 8-4-8-8-4 8-4z" },
};

const FURNISHINGS: Partial<Record<string, [floor: keyof typeof FLOORS, wash: string]>> = {
  "gryffindor-room": ["rug", "#ecc0a6"],
  "hufflepuff-room": ["rug", "#f5dc8c"],
  "ravenclaw-room": ["rug", "#c6d0dc"],
  "slytherin-room": ["rug", "#c2d2ab"],
  library: ["shelves", "#eed9ab"],
  "restricted-section": ["shelves", "#dcc5a6"],
  flourish: ["shelves", "#eed9ab"],
  "snape-store": ["shelves", "#d5d6ab"],
  "great-hall": ["tiles", "#f6e3a8"],
  gringotts: ["tiles", "#f4eedb"],
  infirmary: ["tiles", "#f8e6d8"],
  chamber: ["tiles", "#c3cdb4"],
  office: ["rug", "#e3cfd2"],
  requirement: ["rug", "#dfd3d8"],
};

function Room({ id, box }: { id: string; box: Box }): JSX.Element {
  const plain = square(id).kind === "classroom" ? "desks" : "boards";
  const [floor, wash] = FURNISHINGS[id] ?? [plain, "#f3e4bd"];
  return (
    <>
      <rect {...scaled(box)} fill={wash} />
      <rect {...scaled(box)} fill={`url(#hw-${floor})`} class="hw-room" />
    </>
  );
}

function Compass(): JSX.Element {
  return (
    <g class="hw-inked" transform={`translate(${COMPASS[0] * UNIT} ${COMPASS[1] * UNIT})`}>
      <circle r="72" fill="none" />
      <circle r="62" fill="none" stroke-width="8" stroke-dasharray="2 8.8" />
      {[45, 135, 225, 315, 0, 90, 180, 270].map((angle) => (
        <g key={angle} transform={`rotate(${angle}) scale(${angle % 90 ? 0.6 : 1})`}>
          <path d="M0 0v-108l18 90z" fill={angle ? "#4a2c17" : "#7d1f1f"} />
          <path d="M0 0v-108l-18 90z" fill="#f8edcf" />
        </g>
      ))}
    </g>
  );
}

function Patterns(): JSX.Element {
  return (
    <defs>
      <pattern id="hw-flags" width="60" height="40" patternUnits="userSpaceOnUse">
        <rect width="60" height="40" fill="#dfc592" />
        <path d="M0 .5h60M0 20.5h60M15 0v20M45 20v20" stroke="#c9ab74" />
      </pattern>
      {Object.entries(FLOORS).map(([floor, { size, ink }]) => (
        <pattern
          key={floor}
          id={`hw-${floor}`}
          width={size}
          height={size}
          patternUnits="userSpaceOnUse"
        >
          <path d={ink} fill="#4a2c17" opacity="0.13" />
        </pattern>
      ))}
      <pattern id="hw-waves" width="56" height="30" patternUnits="userSpaceOnUse">
        <rect width="56" height="30" fill="#b4c6bb" />
        <path
          d="M2 9q6-7 12 0t12 0M30 24q6-7 12 0t12 0"
          fill="none"
          stroke="#6c8a86"
          stroke-width="1.5"
        />
      </pattern>
      <pattern id="hw-grass" width="170" height="130" patternUnits="userSpaceOnUse">
        <path
          d="M20 30l-4-9m8 9V18m4 12l4-9M110 100l-4-9m8 9V88m4 12l4-9"
          stroke="#a89c62"
          stroke-width="1.5"
        />
      </pattern>
    </defs>
  );
}

function Stadium(): JSX.Element {
  const [cx, cy] = [STADIUM.x * UNIT, STADIUM.y * UNIT];
  const oval = { cx, cy, rx: STADIUM.radiusX * UNIT, ry: STADIUM.radiusY * UNIT };
  return (
    <g class="hw-inked">
      <ellipse {...oval} fill="#b9c48a" stroke-width="22" />
      <ellipse {...oval} fill="none" stroke="#e9d5a6" stroke-width="16" stroke-dasharray="26 4" />
      {[-140, 150].flatMap((dy) =>
        [-30, 0, 30].map((dx) => (
          <path
            key={`${dx} ${dy}`}
            d={`M${cx + dx} ${cy + dy + 20}v${dx ? -22 : -36}a10 10 0 10-.1 0`}
            fill="none"
          />
        )),
      )}
    </g>
  );
}

/** The land, the water and the buildings: all that lies under the corridors. */
export function Grounds(): JSX.Element {
  const wall = `${through(CASTLE_WALL)}Z`;
  const moat = through(MOAT.course);
  return (
    <>
      <Patterns />
      {Object.entries(REGIONS).map(([id, { box }]) => (
        <rect key={id} {...scaled(box)} rx="18" class={`hw-region hw-region-${id}`} />
      ))}
      <rect {...scaled(REGIONS.school.box)} fill="url(#hw-grass)" />
      <path d={rounded(FOREST)} fill="#b7b67f" opacity="0.6" />
      <Stamp at={TREES}>
        <path class="hw-inked" fill="#a3ab74" d={TREE} />
      </Stamp>
      <g class="hw-inked" fill="none">
        <path d={moat} stroke-width={MOAT.width * UNIT + 5} stroke-linecap="round" />
        <path
          d={moat}
          stroke="url(#hw-waves)"
          stroke-width={MOAT.width * UNIT}
          stroke-linecap="round"
        />
        <path d={rounded(LAKE)} fill="url(#hw-waves)" />
        <path d={wall} fill="url(#hw-flags)" stroke-width="22" />
        <path d={wall} stroke="#c8ab77" stroke-width="13" stroke-dasharray="20 5" />
      </g>
      <Stadium />
      <Compass />
      {Object.entries(ROOMS).map(([id, box]) => (
        <Room key={id} id={id} box={box} />
      ))}
    </>
  );
}
