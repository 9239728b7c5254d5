// The protocol's shapes at a table of one game. Without a game, they say nothing of its views and moves.
import type { Tagged } from "#shared/engine/game.ts";
import type { GameEvent, GameId, Move, Options, View } from "#shared/games/shapes.ts";
import type { Command as AnyCommand } from "#shared/protocol/commands.ts";
import type { Snapshot as AnySnapshot, TableEvent } from "#shared/protocol/snapshot.ts";

/** A game's id, or `undefined` for a table of any game. */
export type Which = GameId | undefined;

interface SnapshotOf<Id extends GameId> extends AnySnapshot {
  game: Id;
  options: Options<Id>;
  /** Null while the table waits. */
  view: View<Id> | null;
  moves: Move<Id>[];
}

interface MoveCommand<Id extends GameId> extends Extract<AnyCommand, { type: "move" }> {
  move: Move<Id>;
}

/** With several ids, `game` tells their snapshots apart. */
export type Snapshot<Id extends Which = undefined> = undefined extends Id
  ? AnySnapshot
  : Id extends GameId
    ? SnapshotOf<Id>
    : never;

export type Command<Id extends Which = undefined> = undefined extends Id
  ? AnyCommand
  : Exclude<AnyCommand, { type: "move" }> | MoveCommand<Id & GameId>;

export type Heard<Id extends Which = undefined> = undefined extends Id
  ? Tagged
  : GameEvent<Id & GameId> | TableEvent;
