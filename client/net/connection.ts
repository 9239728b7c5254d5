import type { Seat, Tagged } from "#shared/engine/game.ts";
import type { Command } from "#shared/protocol/commands.ts";
import type { Failure } from "#shared/protocol/errors.ts";
import type { Missed, Signal } from "#shared/protocol/messages.ts";
import type { GameRecord } from "#shared/protocol/record.ts";
import type { Snapshot } from "#shared/protocol/snapshot.ts";

export type Answer = { seq: number } | Failure;

/**
 * All but the first three are final: the table does not exist, has no room for this socket, has
 * removed its key, or is locked against it; or a room's link is no longer its own.
 */
export type Link =
  | "connecting"
  | "open"
  | "lost"
  | "gone"
  | "crowded"
  | "removed"
  | "locked"
  | "uninvited"
  | "no_game";

export interface TableListener<Shown = Snapshot, Event = Tagged> {
  /** The whole table, on each connection, with the events that were missed. */
  snapshot(snapshot: Shown, events: Event[], missed?: Missed): void;
  /** The table after one update. */
  update(snapshot: Shown, events: Event[]): void;
  signal?(signal: Signal): void;
  link?(link: Link): void;
}

/** A table, whether it runs on the server or in the page. */
export interface Connection {
  open(listener: TableListener): void;
  /** Resolves after the command's own update has been heard. */
  send(command: Command): Promise<Answer>;
  signal(kind: string, data: unknown): void;
  /** Only an online table has anyone who may be away. */
  rollCall?(): void;
  record(): Promise<GameRecord | Failure>;
  /** The time by the table's clock. */
  now(): number;
  /** Where people take turns at one screen: hands it to another of them. */
  follow?(seat: Seat): void;
  /** Whether that seat's person is at this screen. Without this, they all are. */
  holds?(seat: Seat): boolean;
  close(): void;
}
