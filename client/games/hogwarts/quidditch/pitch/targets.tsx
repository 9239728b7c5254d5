import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { DrawnPips } from "#client/tabletop/figures.tsx";
import { useGentle } from "#client/tabletop/gentle.ts";
import { pressable, target } from "#client/tabletop/targets.ts";
import { percent } from "#client/ui/phrasing.ts";
import { at } from "#shared/engine/list.ts";
import { knockOutOdds } from "#shared/games/hogwarts/quidditch/bludger.ts";
import {
  flightCosts,
  flightPath,
  stealCost,
  stealPath,
} from "#shared/games/hogwarts/quidditch/flight.ts";
import {
  beaterSquare,
  type Match,
  type Piece,
  squareOf,
} from "#shared/games/hogwarts/quidditch/match.ts";
import type { MatchMove } from "#shared/games/hogwarts/quidditch/move.ts";
import { lineFrom, type Square } from "#shared/games/hogwarts/quidditch/pitch.ts";
import { leadsToShot } from "#shared/games/hogwarts/quidditch/quaffle.ts";
import { squareLabel } from "../narration/names.ts";
import { boardWords } from "../words/board.ts";
import { Burst } from "./balls.tsx";
import { type Layout, squarePoint } from "./layout.ts";
import { OwnPlayer, Spot } from "./marks.tsx";

const words = boardWords.of("targets");

interface Offer {
  match: Match;
  layout: Layout;
  moves: readonly MatchMove[];
  play(move: MatchMove): void;
}

interface TargetsProps extends Offer {
  selected: Piece | null;
  select(piece: Piece): void;
}

const STAR = "M0-25 8-13 23-9 14 4 14 20 0 15-14 20-14 4-23-9-8-13z";

/** The ways in which a Bludger may be hit. */
export function Aims({ match, layout, moves, play }: Offer): JSX.Element | null {
  const from = beaterSquare(match);
  if (from === null) return null;
  const [x, y] = squarePoint(layout, from);
  return (
    <>
      {moves.map((move) => {
        if (move.type !== "beat") return null;
        const next = at(lineFrom(from, move.direction), 0);
        const [toX, toY] = squarePoint(layout, next);
        const odds = knockOutOdds(match, from, move.direction);
        const label = words.value.beat(squareLabel(next), percent(odds));
        const angle = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
        return (
          <g
            key={next}
            class="q-aim"
            data-direction={move.direction}
            transform={`translate(${toX} ${toY})`}
            {...pressable(label, () => play(move))}
            {...target()}
          >
            <rect x="-30" y="-30" width="60" height="60" fill="transparent" />
            <path d="M-30-15H2v-11L32 0 2 26V15h-32z" transform={`rotate(${angle})`} />
            <text y="5">{percent(odds)}</text>
            {odds > 0 && (
              <g transform="translate(0 -21) scale(.4)">
                <Burst />
              </g>
            )}
          </g>
        );
      })}
    </>
  );
}

/** The flights of the selected piece, each with its cost. A steal takes two taps: the carrier, then the way out. */
function Flights(props: TargetsProps & { piece: Piece; from: Square }): JSX.Element {
  const { match, layout, moves, play, piece, from } = props;
  const gentle = useGentle();
  const [stealing, setStealing] = useState(false);
  const [pointed, point] = useState<Square | null>(null);
  const costs = flightCosts(match, piece, from);
  const own = moves.flatMap((move) => ("to" in move && move.piece === piece ? [move] : []));
  const approach = own.some(({ type }) => type === "steal") ? stealPath(match, costs) : null;
  const theft = stealing ? approach : null;
  const preview = theft ?? (pointed === null ? null : flightPath(match, piece, from, pointed));
  const spot = (
    to: Square,
    cost: number,
    label: string,
    press: () => void,
    look = "",
  ): JSX.Element => (
    <Spot key={to} {...{ layout, piece, to, label, look, press }} onPoint={point}>
      {look.includes("shot") ? (
        <path d={STAR} />
      ) : (
        <circle r={look.includes("ring") ? 25 : gentle ? 20 : 13} />
      )}
      {!look.includes("ring") && <text y={gentle ? -4 : 5}>{cost}</text>}
      {!look.includes("ring") && <DrawnPips value={cost} y={2} step={5.6} />}
    </Spot>
  );
  return (
    <>
      {preview && (
        <path
          class="q-preview"
          d={`M${preview.map((square) => squarePoint(layout, square)).join("L")}`}
        />
      )}
      {own
        .filter(({ type }) => type === (theft ? "steal" : "fly"))
        .map((move) => {
          const cost = theft ? stealCost(theft) : at(costs, move.to);
          const hasBall = move.to === match.quaffle || match.bludgers.includes(move.to);
          const shoots = leadsToShot(match, move);
          const label = words.value[shoots ? "attack" : "fly"](squareLabel(move.to), cost);
          const look = shoots ? "shot" : hasBall ? "ring" : "";
          return spot(move.to, cost, label, () => play(move), theft ? `${look} getaway` : look);
        })}
      {approach &&
        spot(
          match.quaffle,
          stealCost(approach),
          words.value.steal(stealCost(approach)),
          () => setStealing(!stealing),
          "ring prey",
        )}
    </>
  );
}

/** Lights the players and squares that the moves allow, and takes the taps. */
export function Targets(props: TargetsProps): JSX.Element {
  const { match, layout, moves, selected, select } = props;
  const from = selected === null ? null : squareOf(match, selected);
  const pieces = new Set(moves.flatMap((move) => ("piece" in move ? [move.piece] : [])));
  return (
    <>
      {[...pieces].map((piece) => (
        <OwnPlayer
          key={piece}
          {...{ layout, piece, selected, select }}
          square={squareOf(match, piece) ?? 0}
        />
      ))}
      {selected !== null && from !== null && (
        <Flights key={`${selected} ${from}`} {...props} piece={selected} from={from} />
      )}
    </>
  );
}
