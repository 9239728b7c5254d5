import type { JSX } from "preact";
import { DrawnPips } from "#client/tabletop/figures.tsx";
import { useGentle } from "#client/tabletop/gentle.ts";
import { Glyph } from "#client/ui/icon.tsx";
import { range } from "#shared/engine/list.ts";
import { LINKS, type Square, squareOf } from "#shared/games/spell-master/content/board.ts";
import { book, EMBLEMS, hourglass, wand } from "../icons.ts";
import { Candle, Halo } from "./candle.tsx";
import { HOUSE_COLOURS } from "./portrait.tsx";
import "./hall.css";

export const radiusOf = ({ kind }: Square): number => {
  if (kind === "house") return 7.4;
  return kind === "plain" ? 3.6 : 5;
};

const CANDLES = [-1, 1].flatMap((across) =>
  [-1, 1].flatMap((down) => [
    { x: 25 * across, y: 45.5 * down - 1.5 },
    { x: 46.5 * across, y: 25 * down - 1.5 },
  ]),
);

const RINGS = [21, 28, 35, 42];
const JOINTS = RINGS.flatMap((radius, ring) =>
  range(24).map((stone) => {
    const angle = ((stone + ring / 2) * Math.PI) / 12;
    const along = (length: number): string =>
      `${(length * Math.cos(angle)).toFixed(2)} ${(length * Math.sin(angle)).toFixed(2)}`;
    return `M${along(radius)}l${along(6.5)}`;
  }),
).join("");

/** The hall's flagstones, candles and dotted lines. */
export function Floor(): JSX.Element {
  return (
    <g>
      <defs>
        <radialGradient id="sm-floor">
          <stop offset="0" stop-color="#6a4a3a" />
          <stop offset=".6" stop-color="#43303a" />
          <stop offset="1" stop-color="#2a1f36" />
        </radialGradient>
        <Halo />
        <radialGradient id="sm-gloss" cx=".35" cy=".25" r=".85">
          <stop offset="0" stop-color="#fff" stop-opacity=".35" />
          <stop offset=".55" stop-color="#fff" stop-opacity="0" />
          <stop offset="1" stop-color="#000" stop-opacity=".3" />
        </radialGradient>
      </defs>
      <rect x="-49.7" y="-49.7" width="99.4" height="99.4" rx="7" class="sm-walls" />
      <circle r="48.5" fill="url(#sm-floor)" stroke="#8a6a3a" stroke-width=".5" />
      <g class="sm-flagstones">
        {RINGS.map((radius) => (
          <circle key={radius} r={radius} />
        ))}
        <path d={JOINTS} />
      </g>
      <g class="sm-inlay">
        <circle r="20.5" />
        <path d="M-14.5-14.5h29v29h-29zM0-20.5 20.5 0 0 20.5-20.5 0z" />
      </g>
      {CANDLES.map((candle, index) => (
        <Candle key={index} {...candle} flicker={index} />
      ))}
      <path
        class="sm-links"
        d={LINKS.map(
          (link) => `M${link.map((id) => `${squareOf(id).x} ${squareOf(id).y}`).join(" ")}`,
        ).join("")}
      />
    </g>
  );
}

function Yield({ years }: { years: number }): JSX.Element {
  if (!useGentle()) return <text y="1.7">{"I".repeat(years)}</text>;
  return (
    <g fill="#fff">
      <Glyph shape={hourglass} x={0} y={-1.7} size={4.2} />
      <DrawnPips value={years} y={1.9} step={2.3} />
    </g>
  );
}

/** One square, drawn round the origin. */
export function Tile({ square }: { square: Square }): JSX.Element {
  const { kind, quarter, years } = square;
  const radius = radiusOf(square);
  const [field, trim] = kind === "house" && quarter ? HOUSE_COLOURS[quarter] : [];
  return (
    <g class={`sm-tile ${kind}`}>
      <circle r={radius} cy=".7" fill="#0008" />
      <circle class="sm-face" r={radius} style={{ fill: field, stroke: trim }} />
      <circle r={radius} fill="url(#sm-gloss) none" />
      {kind === "house" && quarter && (
        <Glyph shape={EMBLEMS[quarter]} x={0} y={0} size={10} fill={trim} />
      )}
      {kind === "book" && <Glyph shape={book} x={0} y={0} size={7} fill="#4a2a12" />}
      {kind === "wand" && <Glyph shape={wand} x={0} y={0} size={7} fill="#f4fffb" />}
      {kind === "magic" && <Yield years={years} />}
    </g>
  );
}
