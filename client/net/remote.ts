import type { Failure } from "#shared/protocol/errors.ts";
import type { GameRecord } from "#shared/protocol/record.ts";
import type { RoomCommand, RoomEvent, RoomSnapshot } from "#shared/protocol/room.ts";
import { Api } from "./api.ts";
import { Line, type LineSettings } from "./line.ts";
import type { Command, Heard, Snapshot, Which } from "./typed.ts";

export interface RemoteSettings extends LineSettings {
  table: string;
}

/** The `Connection` to a table on the server. `Id` is its game. */
export class RemoteConnection<Id extends Which = undefined> extends Line<
  Snapshot<Id>,
  Command<Id>,
  Heard<Id>
> {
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
