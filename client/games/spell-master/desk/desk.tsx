import type { ComponentChildren, JSX } from "preact";
import type { BoardProps } from "#client/tabletop/game-client.ts";
import { Button } from "#client/ui/button.tsx";
import { Icon } from "#client/ui/icon.tsx";
import type { Move } from "#shared/games/spell-master/move.ts";
import type { SpellMaster } from "#shared/games/spell-master/shapes.ts";
import { deskWords } from "../words/desk.ts";
import { SCENERY } from "./scenery.tsx";
import "./desk.css";

export type Table = BoardProps<SpellMaster>;

const labels = deskWords.of("desk");

export const offers = ({ moves }: Table, type: Move["type"]): boolean =>
  moves.some((move) => move.type === type);

interface MoveButtonProps {
  table: Table;
  type: keyof typeof labels.value;
  primary?: boolean;
  icon?: string;
}

/** The button of a move that has no fields, if that move is on offer. */
export function MoveButton({ table, type, primary, icon }: MoveButtonProps): JSX.Element | null {
  if (!offers(table, type)) return null;
  return (
    <Button
      kind={primary ? "primary" : "plain"}
      class={`sm-move-${type}`}
      icon={icon}
      onClick={() => table.play({ type })}
    >
      {labels.value[type]}
    </Button>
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
