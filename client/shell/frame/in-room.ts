import { type ComponentChildren, createContext } from "preact";
import type { TableModel } from "#client/tabletop/table-model.ts";

/** What a room adds to the frame of one of its tables. */
export interface RoomFrame {
  /** Leaves the table for the room, and keeps the seat. */
  back(): void;
  /** The rematch: the host starts it, and anyone else votes for it. */
  again(model: TableModel, options: unknown): Promise<void>;
  /** Who else wants a rematch, in a sentence. */
  wishes: string | null;
  banner: ComponentChildren;
  menu: ComponentChildren;
  /** A television shows the board, so the hand and the buttons come first. */
  handFirst: boolean;
}

export const InRoom = createContext<RoomFrame | null>(null);
