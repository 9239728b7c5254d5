// The package's `tablee/client`: what the site itself uses to speak the protocol.
export type { Level, Outcome, Seat } from "#shared/engine/game.ts";
export type { GameEvent, GameId, Move, Options, View } from "#shared/games/shapes.ts";
export type { NewTable } from "#shared/protocol/commands.ts";
export type { ErrorCode, Failure, ProtocolError } from "#shared/protocol/errors.ts";
export type { ClientMessage, ServerMessage, Signal } from "#shared/protocol/messages.ts";
export type { GameRecord } from "#shared/protocol/record.ts";
export type {
  Knock,
  NewRoom,
  RoomCommand,
  RoomEvent,
  RoomPresence,
  RoomSnapshot,
} from "#shared/protocol/room.ts";
export type { ListedTable, TableEvent } from "#shared/protocol/snapshot.ts";
export { Api, type Offer, type OfferedGame } from "./api.ts";
export type { Answer, Connection, Link, TableListener } from "./connection.ts";
export { randomToken } from "./random.ts";
export {
  RemoteConnection,
  type RemoteSettings,
  RoomConnection,
  type RoomSettings,
} from "./remote.ts";
export type { Command, Snapshot } from "./typed.ts";
