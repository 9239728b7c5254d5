import type { JSX } from "preact";
import { Icon } from "#client/ui/icon.tsx";
import type { ObjectId } from "#shared/games/hogwarts/core/content/objects.ts";
import type { Point } from "#shared/games/hogwarts/core/content/scenery.ts";
import { type SquareId, square } from "#shared/games/hogwarts/core/map.ts";
import type { SheetId } from "#shared/games/hogwarts/core/sheets.ts";
import { SIGNS } from "../icons.ts";
import { Portrait } from "../portrait.tsx";
import { ObjectToken } from "../token.tsx";
import { useTravel } from "../travel.ts";
import { pointOf } from "./geometry.ts";

export interface MapPawn {
  /** Tells pawns apart from one view to the next. */
  id: string;
  /** Null for a Death Eater whose mask is still on. */
  sheet: SheetId | null;
  square: SquareId;
  /** Written on its banner while it is active, and read out. */
  name: string;
  colour: string;
  active?: boolean;
  /** Bears the Dark Mark. */
  dark?: boolean;
}

export interface MapObject {
  object: ObjectId;
  square: SquareId;
  /** Whether the viewer is after it. */
  wanted?: boolean;
}

/** Fans out the pieces that share a square. */
function spot<Piece extends { square: SquareId }>(
  piece: Piece,
  all: readonly Piece[],
  gap: number,
  widest: number,
): Point {
  const together = all.filter((other) => other.square === piece.square);
  const [x, y] = pointOf(piece.square);
  const perRow = Math.min(together.length, widest);
  const rank = together.indexOf(piece);
  return [x + ((rank % perRow) - (perRow - 1) / 2) * gap, y + Math.floor(rank / perRow) * gap];
}

/** Objects lie on their rosette, but in a column beside a faraway place, where many may gather. */
function restingPlace(lying: MapObject, all: readonly MapObject[]): Point {
  const { board, rosettes } = square(lying.square);
  const [x, y] = spot(lying, all, 46, 4);
  if (board !== "annex2") return [x, rosettes > 0 ? y : y - 34];
  const [middleX, middleY] = pointOf(lying.square);
  return [middleX - 84 + (y - middleY) / 2, middleY + x - middleX];
}

function Pawn({
  pawn,
  at,
  trail,
}: {
  pawn: MapPawn;
  at: Point;
  trail: readonly SquareId[];
}): JSX.Element {
  const via = trail.at(-1) === pawn.square ? trail.slice(1, -1).map(pointOf) : [];
  const { ref, style } = useTravel<HTMLDivElement>(at, via);
  return (
    <div
      ref={ref}
      class={`hw-pawn ${pawn.active ? "active" : ""}`}
      style={{ ...style, "--seat": pawn.colour }}
    >
      <Portrait sheet={pawn.sheet} />
      {pawn.dark && <Icon shape={SIGNS.dark} />}
      {pawn.active && <span>{pawn.name}</span>}
    </div>
  );
}

interface PiecesProps {
  pawns: readonly MapPawn[];
  objects: readonly MapObject[];
  trail: readonly SquareId[];
}

/** The map's text description stands for these. */
export function Pieces({ pawns, objects, trail }: PiecesProps): JSX.Element {
  return (
    <div aria-hidden="true">
      {objects.map((lying) => {
        const [x, y] = restingPlace(lying, objects);
        return (
          <div
            key={lying.object}
            class={`hw-lying ${lying.wanted ? "wanted" : ""}`}
            style={{ translate: `${x}px ${y}px` }}
          >
            <ObjectToken object={lying.object} />
          </div>
        );
      })}
      {pawns.map((pawn) => (
        <Pawn key={pawn.id} pawn={pawn} at={spot(pawn, pawns, 26, 3)} trail={trail} />
      ))}
    </div>
  );
}
