import type { ComponentChildren, JSX } from "preact";
import { draggable, pressable, target } from "#client/tabletop/targets.ts";
import { type Piece, roleOf } from "#shared/games/hogwarts/quidditch/match.ts";
import type { Square } from "#shared/games/hogwarts/quidditch/pitch.ts";
import { ROLES, squareLabel } from "../narration/names.ts";
import { type Layout, squarePoint } from "./layout.ts";
import { playerKey } from "./players.tsx";

interface OwnPlayerProps {
  layout: Layout;
  piece: Piece;
  square: Square;
  selected: Piece | null;
  select(piece: Piece): void;
}

/** The ring round a player who can be picked. */
export function OwnPlayer({
  layout,
  piece,
  square,
  selected,
  select,
}: OwnPlayerProps): JSX.Element {
  return (
    <g
      class="q-own"
      data-piece={piece}
      transform={`translate(${squarePoint(layout, square)})`}
      aria-current={piece === selected}
      {...pressable(`${ROLES.value[roleOf(piece)]} ${squareLabel(square)}`, () => select(piece))}
      {...draggable({ carries: playerKey(piece), onLift: () => select(piece) })}
    >
      <rect x="-30" y="-30" width="60" height="60" fill="transparent" />
      <circle r="28" />
    </g>
  );
}

interface SpotProps {
  layout: Layout;
  piece: Piece;
  to: Square;
  label: string;
  look: string;
  press(): void;
  /** Told when the mouse comes onto the square, and when it leaves. */
  onPoint?(square: Square | null): void;
  children: ComponentChildren;
}

/** A lit square to which the picked player can go. */
export function Spot(props: SpotProps): JSX.Element {
  const { layout, piece, to, label, look, press, onPoint, children } = props;
  return (
    <g
      class={`q-spot ${look}`}
      data-square={to}
      data-for={piece}
      transform={`translate(${squarePoint(layout, to)})`}
      {...pressable(label, press)}
      {...target()}
      onPointerEnter={() => onPoint?.(to)}
      onPointerLeave={() => onPoint?.(null)}
    >
      <rect x="-30" y="-30" width="60" height="60" fill="transparent" />
      {children}
    </g>
  );
}
