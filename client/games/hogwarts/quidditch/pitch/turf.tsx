import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { Glyph } from "#client/ui/icon.tsx";
import { at, range } from "#shared/engine/list.ts";
import type { House } from "#shared/games/hogwarts/quidditch/content/houses.ts";
import { LAP } from "#shared/games/hogwarts/quidditch/match.ts";
import {
  COLUMNS,
  isKeeperZone,
  LINKS,
  ROWS,
  type Side,
  SQUARES,
} from "#shared/games/hogwarts/quidditch/pitch.ts";
import { HOUSE_COLOURS } from "../../core/houses.ts";
import { EMBLEMS } from "../icons.ts";
import { Snitch } from "./balls.tsx";
import { CELL, type Layout, lapPoint, OVAL, project, squarePoint } from "./layout.ts";

export const SIDES: readonly Side[] = [0, 1];

interface TurfProps {
  layout: Layout;
  houses: readonly [House, House];
  /** For the race, the inside of the lap shows the sky in place of the squares. */
  sky?: boolean;
}

function Camp({ layout, side, house }: { layout: Layout; side: Side; house: House }): JSX.Element {
  const end = side === 0 ? -1 : 1;
  const band = (half: number, row: number): string =>
    `M${project(layout, -half * CELL, end * row * CELL)}L${project(layout, half * CELL, end * row * CELL)}`;
  const [x, y] = project(layout, 0, end * 1.6 * CELL);
  return (
    <g stroke-linecap="round">
      <Glyph shape={EMBLEMS[house]} x={x} y={y} size={130} fill="#ffffff14" />
      <path d={band(2, 3)} stroke="#ffffff2e" stroke-width="50" />
      <path d={band(1, 4)} stroke="#f3e9c8" stroke-width="56" />
      <path d={band(1, 4)} stroke={HOUSE_COLOURS[house].field} stroke-width="53" />
      <path d={band(1, 4)} stroke="#8fc4e6" stroke-width="44" />
    </g>
  );
}

/** A chequered tower in each corner, in the colours of the house that defends that end. */
function Stands({ layout, houses }: TurfProps): JSX.Element {
  const tower = (side: Side, wing: number): JSX.Element => {
    const { field, trim } = HOUSE_COLOURS[houses[side]];
    const [x, y] = project(layout, wing * 192, side === 0 ? -292 : 292);
    return (
      <g key={`${side} ${wing}`} transform={`translate(${x} ${y})`} stroke="#d9bd82">
        <path d="M-15-4h30v34h-30z" fill={field} />
        <path d="M-15 4H0v13h15v13H0V17h-15z" fill={trim} stroke="none" />
        <path d="M-19-4 0-22 19-4z" fill={trim} />
        <path d="M0-22v-9l12 4-12 3" fill={field} stroke={trim} />
      </g>
    );
  };
  return <>{SIDES.flatMap((side) => [tower(side, -1), tower(side, 1)])}</>;
}

function Squares({ layout, houses }: TurfProps): JSX.Element {
  const coordinate = (sign: string, across: number, along: number): JSX.Element => (
    <text key={sign} dy="5" transform={`translate(${project(layout, across, along)})`}>
      {sign}
    </text>
  );
  const links = SQUARES.flatMap((from) =>
    at(LINKS, from)
      .filter((to) => to > from)
      .map((to) => `M${squarePoint(layout, from)}L${squarePoint(layout, to)}`),
  );
  return (
    <>
      {SIDES.map((side) => (
        <Camp key={side} layout={layout} side={side} house={houses[side]} />
      ))}
      <circle r="42" fill="none" stroke="#ffffff73" stroke-width="3" />
      <path
        d={links.join("")}
        stroke="#ffffffb3"
        stroke-width="2.5"
        stroke-dasharray="0 7.5"
        stroke-linecap="round"
      />
      {SQUARES.map((square) => {
        const [cx, cy] = squarePoint(layout, square);
        return isKeeperZone(square) ? (
          <circle
            key={square}
            cx={cx}
            cy={cy}
            r="17"
            fill="#0003"
            stroke="#f7c531"
            stroke-width="5"
          />
        ) : (
          <circle
            key={square}
            cx={cx}
            cy={cy}
            r="9"
            fill="#27692f"
            stroke="#e9f5e2"
            stroke-width="2"
          />
        );
      })}
      <g class="q-coordinates">
        {range(COLUMNS).map((column) =>
          coordinate("ABCDE".charAt(column), (column - 2) * CELL, -2.5 * CELL),
        )}
        {range(ROWS - 2).map((row) => coordinate(String(row + 2), 2 * CELL + 29, (row - 3) * CELL))}
      </g>
    </>
  );
}

/** The grass, its squares and the lap around it. */
export function Turf({ layout, houses, sky }: TurfProps): JSX.Element {
  const oval = `M${OVAL.filter((_, index) => index % 4 === 0)
    .map((point) => project(layout, ...point).map((value) => value.toFixed(2)))
    .join("L")}Z`;
  const infield = useId();
  return (
    // biome-ignore lint/a11y/noAriaHiddenOnFocusable: nothing in it takes the focus.
    <g aria-hidden="true">
      <Stands layout={layout} houses={houses} />
      {sky ? (
        <linearGradient id={infield} x2="0" y2="1">
          <stop stop-color="#3f86d8" />
          <stop offset=".7" stop-color="#a8dcf7" />
          <stop offset="1" stop-color="#ffe9bd" />
        </linearGradient>
      ) : (
        <pattern id={infield} width="120" height="120" x="30" y="30" patternUnits="userSpaceOnUse">
          <rect width="120" height="120" fill="#2f7d3b" />
          <rect width={layout.wide ? 60 : 120} height={layout.wide ? 120 : 60} fill="#378a44" />
        </pattern>
      )}
      <path d={oval} fill={`url(#${infield})`} stroke="#4b2f18" stroke-width="48" />
      <path d={oval} fill="none" stroke="#d9bd82" stroke-width="41" />
      {!sky && <Squares layout={layout} houses={houses} />}
      {range(LAP).map((flown) => (
        <g key={flown} class="q-lap" transform={`translate(${lapPoint(layout, flown)})`}>
          <circle r={flown === 0 ? 20 : 15} fill={flown === 0 ? "#4b2f18" : "#f3e4bd"} />
          {flown === 0 ? <Snitch /> : <text dy=".35em">{flown}</text>}
        </g>
      ))}
    </g>
  );
}
