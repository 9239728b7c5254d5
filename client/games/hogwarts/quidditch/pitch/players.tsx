import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { pieceAt } from "#client/tabletop/motion.ts";
import { Glyph } from "#client/ui/icon.tsx";
import type { Point } from "#shared/games/hogwarts/core/content/scenery.ts";
import type { MatchEvent } from "#shared/games/hogwarts/quidditch/events.ts";
import {
  carrier,
  isRacing,
  type Match,
  type Piece,
  type Role,
  roleOf,
  sideOf,
  squareOf,
} from "#shared/games/hogwarts/quidditch/match.ts";
import type { Side, Square } from "#shared/games/hogwarts/quidditch/pitch.ts";
import { HOUSE_COLOURS } from "../../core/houses.ts";
import { ROLE_ICONS } from "../icons.ts";
import { type Layout, squarePoint } from "./layout.ts";

export const playerKey = (piece: Piece): string => `player ${piece}`;

type Strip = { field: string; trim: string; ink: string };

/** When a house meets itself, the second side plays in white. */
export function stripOf({ houses }: Pick<Match, "houses">, side: Side): Strip {
  const { field, trim, ink } = HOUSE_COLOURS[houses[side]];
  return side === 1 && houses[0] === houses[1]
    ? { field: "#fdf8ea", trim: field, ink: "#2a211a" }
    : { field, trim, ink };
}

/** Side 0's players are round and side 1's square, so that colour is not the only sign. */
export function Counter({
  strip,
  side,
  shape,
}: {
  strip: Strip;
  side: Side;
  shape: string;
}): JSX.Element {
  const box = { x: -21, y: -21, width: 42, height: 42, rx: side === 0 ? 21 : 9 };
  return (
    <>
      <rect {...box} y={-17} fill="#0006" />
      <rect {...box} fill={strip.field} stroke={strip.trim} stroke-width="3.5" />
      <Glyph shape={shape} x={0} y={0} size={28} fill={strip.ink} />
    </>
  );
}

const roleCounter = (match: Pick<Match, "houses">, side: Side, role: Role): JSX.Element => (
  <Counter strip={stripOf(match, side)} side={side} shape={ROLE_ICONS[role]} />
);

function Quaffle(): JSX.Element {
  return (
    <>
      <circle r="12" fill="#e0512b" stroke="#fff" stroke-width="2.5" />
      <path d="M-8-7q8 7 0 14M8-7q-8 7 0 14" fill="none" stroke="#6d1c0b" stroke-width="1.8" />
    </>
  );
}

function Bludger(): JSX.Element {
  return (
    <>
      <circle r="11" fill="#1d1f24" stroke="#c9ced6" stroke-width="2" />
      <path
        d="M-6-2a6 6 0 015-5"
        fill="none"
        stroke="#9aa1ad"
        stroke-width="2"
        stroke-linecap="round"
      />
    </>
  );
}

interface PlayerProps extends PlayersProps {
  piece: Piece;
  via: Point[];
}

/** A player who is knocked out tumbles from where it was. */
function Player({ match, layout, event, piece, via }: PlayerProps): JSX.Element | null {
  const square = squareOf(match, piece);
  const last = useRef(square);
  const falls = square === null && event?.type === "matchDodge" && event.piece === piece;
  if (!falls) last.current = square;
  if (last.current === null) return null;
  const unplaced = match.phase.type === "lineUp" && sideOf(piece) > match.turn;
  return (
    <g {...pieceAt(playerKey(piece), squarePoint(layout, last.current), via)}>
      <g class={falls ? "q-falls" : undefined} opacity={unplaced ? 0.45 : 1}>
        {roleCounter(match, sideOf(piece), roleOf(piece))}
      </g>
    </g>
  );
}

interface PlayersProps {
  match: Match;
  layout: Layout;
  event: MatchEvent | null;
}

/** The players and balls of the first phase. */
export function Players(props: PlayersProps): JSX.Element {
  const { match, layout, event } = props;
  const path = event && "path" in event ? event.path : [];
  const point = (square: Square, dx = 0, dy = 0): Point => {
    const [x, y] = squarePoint(layout, square);
    return [x + dx, y + dy];
  };
  const via = (to: Square, dx = 0, dy = 0): Point[] =>
    path.at(-1) === to ? path.slice(1, -1).map((square) => point(square, dx, dy)) : [];
  const held = carrier(match) === null ? 0 : 17;
  return (
    <g class="q-players" opacity={isRacing(match) ? 0.25 : 1}>
      {match.squares.map((square, piece) => (
        <Player key={piece} {...props} piece={piece} via={square === null ? [] : via(square)} />
      ))}
      {match.bludgers.map((square, index) => {
        const crowded = [...match.squares, match.quaffle, match.bludgers[1 - index]].includes(
          square,
        );
        return (
          <g
            key={`bludger ${index}`}
            {...pieceAt(
              `bludger ${index}`,
              crowded ? point(square, -18, index ? -16 : 16) : point(square),
            )}
          >
            <Bludger />
          </g>
        );
      })}
      <g
        {...pieceAt("quaffle", point(match.quaffle, held, -held), via(match.quaffle, held, -held))}
      >
        <Quaffle />
      </g>
    </g>
  );
}
