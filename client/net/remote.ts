import type { Tagged } from "#shared/engine/game.ts";
import type { Command } from "#shared/protocol/commands.ts";
import type { Failure } from "#shared/protocol/errors.ts";
import type { GameRecord } from "#shared/protocol/record.ts";
import type { RoomCommand, RoomEvent, RoomSnapshot } from "#shared/protocol/room.ts";
import type { Snapshot } from "#shared/protocol/snapshot.ts";
import { Api } from "./api.ts";
import type { Connection } from "./connection.ts";
import { Line, type LineSettings } from "./line.ts";

export interface RemoteSettings extends LineSettings {
  table: string;
}

/** A table on the server. */
export class RemoteConnection extends Line<Snapshot, Command, Tagged> implements Connection {
  readonly #settings: RemoteSettings;

  constructor(settings: RemoteSettings) {
    super(`tables/${encodeURIComponent(settings.table)}`, settings);
    this.#settings = settings;
  }

  record(): Promise<GameRecord | Failure> {
    return new Api(this.#settings.origin).record(this.#settings.table, this.#settings.key);
  }
}

export interface RoomSettings extends Omit<LineSettings, "moves"> {
  room: string;
}

/** A room. Each whole snapshot comes with all of the chat that is kept. */
export class RoomConnection extends Line<RoomSnapshot, RoomCommand, RoomEvent> {
  constructor(settings: RoomSettings) {
    super(`rooms/${encodeURIComponent(settings.room)}`, settings);
  }
}
