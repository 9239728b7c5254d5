import type { ComponentChildren, JSX } from "preact";
import type { BoardProps } from "#client/tabletop/game-client.ts";
import { NEXT_STEP } from "#client/tabletop/gentle.ts";
import { Icon } from "#client/ui/icon.tsx";
import type { Move } from "#shared/games/spell-master/move.ts";
import type { SpellMaster } from "#shared/games/spell-master/shapes.ts";
import shrug from "~icons/game-icons/shrug";
import { again, cross, gavel, onward, tick } from "../icons.ts";
import { deskWords } from "../words/desk.ts";
import { SCENERY } from "./scenery.tsx";
import { type Stake, WaryButton } from "./wary-button.tsx";
import "./desk.css";

export type Table = BoardProps<SpellMaster>;

const labels = deskWords.of("desk");

export const offers = ({ moves }: Table, type: Move["type"]): boolean =>
  moves.some((move) => move.type === type);

type PlainMove = keyof typeof labels.value;

const MOVE_ICONS: Record<PlainMove, string> = {
  endTurn: onward,
  abstain: shrug,
  accept: tick,
  retry: again,
  appeal: gavel,
  neither: cross,
};

interface MoveButtonProps {
  table: Table;
  type: PlainMove;
  primary?: boolean;
  /** It is the step that a child is shown. */
  next?: boolean;
  stake?: Stake | false;
}

/** The button of a move that has no fields, if that move is on offer. */
export function MoveButton({
  table,
  type,
  primary,
  next,
  stake,
}: MoveButtonProps): JSX.Element | null {
  if (!offers(table, type)) return null;
  return (
    <WaryButton
      id={type}
      kind={primary ? "primary" : "plain"}
      class={`sm-move-${type}`}
      icon={MOVE_ICONS[type]}
      stake={table.moves.length > 1 && stake}
      {...(next && NEXT_STEP)}
      onClick={() => table.play({ type })}
    >
      {labels.value[type]}
    </WaryButton>
  );
}

interface DeskProps {
  title: string;
  icon: string;
  /** Leaves room for two things side by side. */
  wide?: boolean;
  children: ComponentChildren;
}

/** What takes the hall's place during an exam or a duel. */
export function Desk({ title, icon, wide, children }: DeskProps): JSX.Element {
  return (
    <div class={wide ? "sm-desk wide" : "sm-desk"}>
      {SCENERY}
      <h2>
        <Icon shape={icon} /> {title}
      </h2>
      {children}
    </div>
  );
}
