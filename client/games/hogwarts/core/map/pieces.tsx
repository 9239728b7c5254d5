import type { JSX } from "preact";
import { pieceAt } from "#client/tabletop/motion.ts";
import { draggable } from "#client/tabletop/targets.ts";
import { Icon } from "#client/ui/icon.tsx";
import type { ObjectId } from "#shared/games/hogwarts/core/content/objects.ts";
import type { Point } from "#shared/games/hogwarts/core/content/scenery.ts";
import { type SquareId, square } from "#shared/games/hogwarts/core/map.ts";
import type { SheetId } from "#shared/games/hogwarts/core/sheets.ts";
import { SIGNS } from "../icons.ts";
import { Portrait } from "../portrait.tsx";
import { ObjectToken } from "../token.tsx";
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
  /** Lets it be dragged to a lit square, and is called as the drag begins. */
  onLift?: (() => void) | undefined;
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

interface PawnProps {
  pawn: MapPawn;
  at: Point;
  trail: readonly SquareId[];
}

function Pawn({ pawn, at, trail }: PawnProps): JSX.Element {
  const via = trail.at(-1) === pawn.square ? trail.slice(1, -1).map(pointOf) : [];
  const { onLift } = pawn;
  return (
    <div class={`hw-standing ${pawn.active ? "active" : ""}`} {...pieceAt(pawn.id, at, via)}>
      <div class="hw-pawn" style={{ "--seat": pawn.colour }} {...(onLift && draggable({ onLift }))}>
        <Portrait sheet={pawn.sheet} />
        {pawn.dark && <Icon shape={SIGNS.dark} />}
        {pawn.active && <span>{pawn.name}</span>}
      </div>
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
      {objects.map((lying) => (
        <div
          key={lying.object}
          class="hw-standing"
          {...pieceAt(lying.object, restingPlace(lying, objects))}
        >
          <div class={`hw-lying ${lying.wanted ? "wanted" : ""}`}>
            <ObjectToken object={lying.object} />
          </div>
        </div>
      ))}
      {pawns.map((pawn) => (
        <Pawn key={pawn.id} pawn={pawn} at={spot(pawn, pawns, 26, 3)} trail={trail} />
      ))}
    </div>
  );
}
