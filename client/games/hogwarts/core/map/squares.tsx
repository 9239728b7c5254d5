import type { JSX } from "preact";
import { Glyph } from "#client/ui/icon.tsx";
import { equal } from "#shared/engine/json.ts";
import { PASSAGES } from "#shared/games/hogwarts/core/content/plan.ts";
import { CASTLE_WALL, type Point, ROOMS } from "#shared/games/hogwarts/core/content/scenery.ts";
import { CORRIDORS, SQUARES, type Square } from "#shared/games/hogwarts/core/map.ts";
import { PLACE_ICONS, SIGNS } from "../icons.ts";
import { passageMark, radiusOf, through } from "./geometry.ts";
import { Stamp } from "./stamp.tsx";

function isInCastle({ x, y }: Square): boolean {
  const [left, top] = CASTLE_WALL[0] ?? [0, 0];
  const [right, bottom] = CASTLE_WALL[2] ?? [0, 0];
  return x > left && x < right && y > top && y < bottom;
}

function ways(indoors: boolean): string {
  return CORRIDORS.filter((ends) => ends.every(isInCastle) === indoors)
    .map((ends) => through(ends.map(({ x, y }) => [x, y])))
    .join("");
}

/** Walled corridors in the castle and paths outside. Where one meets a room's wall, it makes the door. */
export function Corridors(): JSX.Element {
  const [inside, outside] = [ways(true), ways(false)];
  return (
    <g fill="none" stroke-linecap="round">
      <path d={outside} stroke="#8a6a3f" stroke-width="40" />
      <path d={inside} stroke="#4a2c17" stroke-width="56" stroke-linecap="square" />
      <path d={inside} stroke="#f8edcf" stroke-width="46" stroke-linecap="square" />
      <path d={outside} stroke="#f5e8c6" stroke-width="36" />
      <path d={inside + outside} stroke="#b3935d" stroke-width="4" stroke-dasharray="1 9" />
    </g>
  );
}

export function iconOf({ kind, place }: Square): string | null {
  if (kind === "place") return (place && PLACE_ICONS[place]) ?? null;
  return kind === "rosette" || kind === "bridge" ? null : SIGNS[kind];
}

const PETALS =
  "M0-24Q9-9 0 0-9-9 0-24M24 0Q9 9 0 0 9-9 24 0M0 24Q-9 9 0 0 9 9 0 24M-24 0Q-9-9 0 0-9 9-24 0";

/** All that the look of a square depends on. */
interface Look {
  kind: Square["kind"];
  radius: number;
  shape: string | null;
  life: number;
  housed: boolean;
  faraway: boolean;
  upright: boolean;
}

function lookOf(square: Square): Look {
  const { kind, life, place, board, links, x } = square;
  return {
    kind,
    radius: radiusOf(square),
    shape: iconOf(square),
    life,
    housed: place !== null && place in ROOMS,
    faraway: board === "annex2",
    upright: kind === "bridge" && links.every(({ to }) => to.x === x),
  };
}

function Bridge({ upright }: { upright: boolean }): JSX.Element {
  return (
    <g class="hw-inked" transform={upright ? "rotate(90)" : undefined}>
      <path d="M-46-30q46 12 92 0v60q-46-12-92 0z" fill="#dcc28c" stroke-width="4" />
      <path d="M-28-25v50M-10-23v46M10-23v46M28-25v50" />
    </g>
  );
}

function Face({ kind, radius, shape, life, housed, faraway, upright }: Look): JSX.Element {
  if (kind === "bridge") return <Bridge upright={upright} />;
  const size = radius * (kind === "tower" ? 1.05 : 1.4);
  return (
    <>
      {housed ? (
        <rect
          x={-radius}
          y={-radius}
          width={2 * radius}
          height={2 * radius}
          rx="10"
          class="hw-disc"
        />
      ) : (
        <circle r={radius} class="hw-disc" />
      )}
      {kind === "tower" && <circle r={radius - 5} class="hw-battlement" pathLength="24" />}
      {faraway && <circle r={radius + 7} class="hw-inked" fill="none" />}
      {kind === "rosette" && (
        <g fill="currentColor">
          <path d={PETALS} />
          <path d={PETALS} transform="rotate(45) scale(.75)" />
        </g>
      )}
      {shape && <Glyph shape={shape} x={0} y={0} size={size} fill="currentColor" />}
      {kind === "life" && (
        <text y="7" class="hw-gain">
          {life}
        </text>
      )}
    </>
  );
}

export function Squares(): JSX.Element {
  const stamps: { look: Look; at: Point[] }[] = [];
  for (const square of SQUARES) {
    const [look, point]: [Look, Point] = [lookOf(square), [square.x, square.y]];
    const twin = stamps.find((each) => each.look.shape === look.shape && equal(each.look, look));
    if (twin) twin.at.push(point);
    else stamps.push({ look, at: [point] });
  }
  return (
    <>
      {stamps.map(({ look, at }) => (
        <Stamp key={String(at[0])} at={at}>
          <g class={`hw-square hw-${look.kind}`}>
            <Face {...look} />
          </g>
        </Stamp>
      ))}
    </>
  );
}

/** The two ends of a secret passage bear the same letter. */
export function PassageMarks(): JSX.Element {
  return (
    <>
      {PASSAGES.flatMap(({ from, to }, index) =>
        [from, to].map((end) => {
          const [x, y] = passageMark(end);
          return (
            <g key={`${index} ${end}`} class="hw-passage" transform={`translate(${x} ${y})`}>
              <path d="M-14 15V-3a14 14 0 0128 0v18z" />
              <text y="9">{"ABCDE"[index]}</text>
            </g>
          );
        }),
      )}
    </>
  );
}
