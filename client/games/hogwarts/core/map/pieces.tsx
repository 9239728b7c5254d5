import type { JSX } from "preact";
import { pieceAt } from "#client/tabletop/motion.ts";
import { draggable } from "#client/tabletop/targets.ts";
import { Icon } from "#client/ui/icon.tsx";
import { at } from "#shared/engine/list.ts";
import type { ObjectId } from "#shared/games/hogwarts/core/content/objects.ts";
import type { Box, Point } from "#shared/games/hogwarts/core/content/scenery.ts";
import { type SquareId, square } from "#shared/games/hogwarts/core/map.ts";
import type { SheetId } from "#shared/games/hogwarts/core/sheets.ts";
import { SIGNS } from "../icons.ts";
import { Portrait } from "../portrait.tsx";
import { ObjectToken } from "../token.tsx";
import { pointOf } from "./geometry.ts";
import { writing } from "./labels.ts";
import { bannerOf, standings } from "./standing.ts";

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
  /** The viewer plays it. */
  own?: boolean;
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

const OBJECT_GAP = 46;
const OBJECTS_ABREAST = 4;

/** Fans out the objects that share a square. */
function spot(lying: MapObject, all: readonly MapObject[]): Point {
  const together = all.filter((other) => other.square === lying.square);
  const [x, y] = pointOf(lying.square);
  const perRow = Math.min(together.length, OBJECTS_ABREAST);
  const rank = together.indexOf(lying);
  const [column, row] = [(rank % perRow) - (perRow - 1) / 2, Math.floor(rank / perRow)];
  return [x + column * OBJECT_GAP, y + row * OBJECT_GAP];
}

/** Objects lie on their rosette, but in a column beside a faraway place, where many may gather. */
function restingPlace(lying: MapObject, all: readonly MapObject[]): Point {
  const { board, rosettes } = square(lying.square);
  const [x, y] = spot(lying, all);
  if (board !== "annex2") return [x, rosettes > 0 ? y : y - 34];
  const [middleX, middleY] = pointOf(lying.square);
  return [middleX - 84 + (y - middleY) / 2, middleY + x - middleX];
}

interface PawnProps {
  pawn: MapPawn;
  point: Point;
  banner: Box | null;
  trail: readonly SquareId[];
}

function Pawn({ pawn, point, banner, trail }: PawnProps): JSX.Element {
  const via = trail.at(-1) === pawn.square ? trail.slice(1, -1).map(pointOf) : [];
  const { onLift } = pawn;
  return (
    <div class={`hw-standing ${pawn.active ? "active" : ""}`} {...pieceAt(pawn.id, point, via)}>
      <div class="hw-pawn" style={{ "--seat": pawn.colour }} {...(onLift && draggable({ onLift }))}>
        <Portrait sheet={pawn.sheet} />
        {pawn.dark && <Icon shape={SIGNS.dark} />}
      </div>
      {banner && (
        <span
          class="hw-banner"
          style={{
            translate: `${banner.x - point[0]}px ${banner.y - point[1]}px`,
            width: `${banner.width}px`,
          }}
        >
          {pawn.name}
        </span>
      )}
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
  const points = standings(
    pawns.map((pawn) => pawn.square),
    writing.value,
  );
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
      {pawns.map((pawn, index) => (
        <Pawn
          key={pawn.id}
          pawn={pawn}
          point={at(points, index)}
          banner={
            pawn.active ? bannerOf(pawn.name, at(points, index), writing.value, points) : null
          }
          trail={trail}
        />
      ))}
    </div>
  );
}
