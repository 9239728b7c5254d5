import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { pieceAt } from "#client/tabletop/motion.ts";
import { usePace } from "#client/tabletop/pace.ts";
import type { Point } from "#shared/games/hogwarts/core/content/scenery.ts";
import { outOfZone } from "#shared/games/hogwarts/quidditch/bludger.ts";
import type { MatchEvent } from "#shared/games/hogwarts/quidditch/events.ts";
import {
  carrier,
  type Match,
  type Piece,
  roleOf,
  sideOf,
  squareOf,
} from "#shared/games/hogwarts/quidditch/match.ts";
import type { Square } from "#shared/games/hogwarts/quidditch/pitch.ts";
import { Bludger, Burst, Quaffle } from "./balls.tsx";
import { type Layout, squarePoint } from "./layout.ts";
import { Rider, stripOf } from "./rider.tsx";

export const playerKey = (piece: Piece): string => `player ${piece}`;

interface PlayersProps {
  match: Match;
  layout: Layout;
  event: MatchEvent | null;
  /** Restarts an animation. */
  beat?: number;
}

/** How a player takes part in an event, as a class. */
function gestureOf(event: MatchEvent | null, piece: Piece): string | undefined {
  if (!event || !("piece" in event) || event.piece !== piece) return undefined;
  if (event.type === "matchDodge") return event.out ? "q-falls" : "q-swerves";
  return event.type === "matchFlew" ? "q-flies" : "q-swings";
}

/** A player who is knocked out tumbles from where it was. */
function Player(props: PlayersProps & { piece: Piece; via: Point[] }): JSX.Element | null {
  const { match, layout, event, beat, piece, via } = props;
  const square = squareOf(match, piece);
  const last = useRef(square);
  const pace = usePace();
  const gesture = gestureOf(event, piece);
  if (gesture !== "q-falls" || square !== null) last.current = square;
  if (last.current === null) return null;
  const side = sideOf(piece);
  const unplaced = match.phase.type === "lineUp" && side > match.turn;
  const facing = side === layout.home ? 1 : -1;
  return (
    <g {...pieceAt(playerKey(piece), squarePoint(layout, last.current), via)}>
      <ellipse cy="24" rx="19" ry="4.5" fill="#0005" />
      {gesture === "q-falls" && <Burst />}
      <g
        key={gesture && beat}
        class={gesture}
        style={{ ...(gesture && pace), "--facing": facing }}
        opacity={unplaced ? 0.45 : 1}
      >
        <Rider
          strip={stripOf(match, side)}
          side={side}
          pose={roleOf(piece)}
          number={piece}
          facing={facing}
        />
      </g>
    </g>
  );
}

/** The players and balls of the first phase. */
export function Players(props: PlayersProps): JSX.Element {
  const { match, layout, event, beat } = props;
  const path = event && "path" in event ? event.path : [];
  const pace = usePace();
  const end = path.at(-1);
  const point = (square: Square, dx = 0, dy = 0): Point => {
    const [x, y] = squarePoint(layout, square);
    return [x + dx, y + dy];
  };
  const between = (dx = 0, dy = 0): Point[] =>
    path.slice(1, -1).map((square) => point(square, dx, dy));
  const holder = carrier(match);
  const [heldX, heldY] = holder === null ? [0, 0] : [sideOf(holder) === layout.home ? 20 : -20, 8];
  const hurled = { class: "q-hurled", style: pace };
  const passed = event?.type === "matchPassed";
  const beaten = event?.type === "matchBeat" && end !== undefined ? outOfZone(end) : null;
  return (
    <g class="q-players">
      {event && path.length > 1 && (
        <path
          key={beat}
          class={`q-wake ${event.type}`}
          style={pace}
          d={`M${path.map((square) => point(square)).join("L")}`}
        />
      )}
      {match.squares.map((square, piece) => (
        <Player key={piece} {...props} piece={piece} via={square === end ? between() : []} />
      ))}
      {match.bludgers.map((square, index) => {
        const crowded = [...match.squares, match.quaffle, match.bludgers[1 - index]].includes(
          square,
        );
        const place = crowded ? point(square, -18, index ? -16 : 16) : point(square);
        return (
          <g
            key={`bludger ${index}`}
            {...pieceAt(`bludger ${index}`, place, square === beaten ? between() : [])}
          >
            <g {...(square === beaten && hurled)}>
              <Bludger />
            </g>
          </g>
        );
      })}
      <g
        {...pieceAt(
          "quaffle",
          point(match.quaffle, heldX, heldY),
          match.quaffle === end ? between(heldX, heldY) : [],
        )}
      >
        <g key={passed && beat} {...(passed && hurled)}>
          <Quaffle />
        </g>
      </g>
    </g>
  );
}
