import type { ComponentChildren, JSX } from "preact";
import { Landing } from "./landing.tsx";
import { useTelevision } from "./television.ts";
import "./tabletop.css";

interface TabletopProps {
  /** The game's own, under which its CSS is nested. */
  class?: string;
  /** A strip above the board, such as the score. */
  figures?: ComponentChildren;
  /** It takes all the room that is left, and is a size container named `slot`. */
  board: ComponentChildren;
  hand?: ComponentChildren;
  /** Four buttons at most. They are always in sight. */
  actions?: ComponentChildren;
  /** Keeps the one column on a large screen too, for a board that is wide. */
  stacked?: boolean;
  /** What lies over the whole table. */
  children?: ComponentChildren;
}

/** The layout of every game: one column on an upright phone, and the board beside the rest elsewhere. */
export function Tabletop(props: TabletopProps): JSX.Element {
  const { figures, board, hand, actions, children } = props;
  return (
    <div
      class={`tt-tabletop ${props.class ?? ""}`}
      data-stacked={props.stacked}
      data-television={useTelevision() || undefined}
    >
      {figures && <div class="tt-figures">{figures}</div>}
      <div class="tt-board">
        {board}
        <Landing />
      </div>
      {hand && <div class="tt-held">{hand}</div>}
      {actions && <div class="tt-actions">{actions}</div>}
      {children}
    </div>
  );
}
