import type { Range } from "#shared/engine/game.ts";
import type { Content, GameId } from "#shared/games/shapes.ts";
import type { Language, NewTable } from "#shared/protocol/commands.ts";
import { type Failure, fail, RESTING } from "#shared/protocol/errors.ts";
import type { LobbyTable, PlayNow } from "#shared/protocol/lobby.ts";
import type { PlayerCopy, PlayerWrite } from "#shared/protocol/player.ts";
import type { GameRecord } from "#shared/protocol/record.ts";
import type { Knock, NewRoom, RoomCommand, RoomSnapshot } from "#shared/protocol/room.ts";
import type { TableEvent } from "#shared/protocol/snapshot.ts";
import type { Answer } from "./connection.ts";
import { randomToken } from "./random.ts";
import { isResting } from "./resting.ts";
import type { Command, Snapshot, Which } from "./typed.ts";

const TIMEOUT_MS = 10_000;
const RETRY_DELAYS_MS = [300, 1200];

export interface OfferedGame {
  id: string;
  rules: number;
  seats: Range;
  options: object;
  /** The most that one table may store. */
  bound: { rows: number; bytes: number };
  /** The site opens with the first. */
  presets: { id: string; options: object }[];
}

export interface Offer {
  games: OfferedGame[];
  /** How long a table or a room is kept after its last change. */
  keptDays: { unstarted: number; idle: number; room: number };
  /** How to reach whoever runs the site. It may be empty. */
  contact: string;
}

/** The HTTP routes. A refusal is a value, never an exception. `Id` is the game of its tables. */
export class Api<Id extends Which = undefined> {
  readonly origin: string;

  constructor(origin: string) {
    this.origin = origin.replace(/\/$/, "");
  }

  games(): Promise<Offer | Failure> {
    return this.#request("games");
  }

  /** A game's cards and board. */
  content<Of extends GameId>(
    game: Of,
  ): Promise<({ game: Of; rules: number } & Content<Of>) | Failure> {
    return this.#request(`games/${game}/content`);
  }

  lobby(
    filter: { game?: string; language?: Language } = {},
  ): Promise<{ tables: LobbyTable[] } | Failure> {
    const given = Object.entries(filter).filter(([, value]) => value !== undefined);
    return this.#request(`lobby?${new URLSearchParams(given)}`);
  }

  /** Seats a new key with someone who is waiting, or at a table that it then hosts. */
  playNow(key: string, request: PlayNow): Promise<{ id: string } | Failure> {
    return this.#request("lobby/play", key, request);
  }

  createTable(key: string, table: NewTable): Promise<{ id: string } | Failure> {
    return this.#request("tables", key, { nonce: randomToken(), ...table });
  }

  snapshot(id: string, key?: string): Promise<Snapshot<Id> | Failure> {
    return this.#request(`tables/${encodeURIComponent(id)}`, key);
  }

  command(id: string, key: string, command: Command<Id>): Promise<Answer> {
    return this.#request(`tables/${encodeURIComponent(id)}/commands`, key, resendable(command));
  }

  record(id: string, key?: string): Promise<GameRecord | Failure> {
    return this.#request(`tables/${encodeURIComponent(id)}/record`, key);
  }

  /** The last lines of a table's chat, however old. */
  chat(id: string, key?: string): Promise<{ events: TableEvent[] } | Failure> {
    return this.#request(`tables/${encodeURIComponent(id)}/chat`, key);
  }

  /** The key to which a browser binds its push subscription. */
  push(): Promise<{ publicKey: string } | Failure> {
    return this.#request("push");
  }

  createRoom(key: string, room: NewRoom = {}): Promise<{ id: string; code: string } | Failure> {
    return this.#request("rooms", key, { nonce: randomToken(), ...room });
  }

  /** Waits at the door of the room that has this code. The id is of no use until a member lets the key in. */
  knock(key: string, knock: Knock): Promise<{ id: string } | Failure> {
    return this.#request("rooms/knock", key, knock);
  }

  room(id: string, key?: string): Promise<RoomSnapshot | Failure> {
    return this.#request(`rooms/${encodeURIComponent(id)}`, key);
  }

  roomCommand(id: string, key: string, command: RoomCommand): Promise<Answer> {
    return this.#request(`rooms/${encodeURIComponent(id)}/commands`, key, resendable(command));
  }

  /** The encrypted copy of a player's linked devices. Its blob is left out if its version is `known`. */
  player(key: string, known = 0): Promise<PlayerCopy | Failure> {
    return this.#request(`player?known=${known}`, key);
  }

  writePlayer(key: string, write: PlayerWrite): Promise<PlayerCopy | Failure> {
    return this.#request("player", key, write);
  }

  erasePlayer(key: string): Promise<{ ok: true } | Failure> {
    return this.#request("player", key, undefined, "DELETE");
  }

  async #request<T>(
    path: string,
    key?: string,
    body?: object,
    method = body ? "POST" : "GET",
  ): Promise<T | Failure> {
    let failure = fail("unavailable", `${this.origin} did not answer`);
    for (const delay of [...RETRY_DELAYS_MS, null]) {
      try {
        const response = await fetch(`${this.origin}/api/${path}`, {
          method,
          headers: {
            ...(key && { Authorization: `Bearer ${key}` }),
            ...(body && { "Content-Type": "application/json" }),
          },
          body: body && JSON.stringify(body),
          signal: AbortSignal.timeout(TIMEOUT_MS),
        });
        if (isResting(response)) failure = RESTING;
        else if (response.status < 500) return (await response.json()) as T | Failure;
      } catch {
        // The network failed, which is worth another try, as a 503 is.
      }
      if (delay !== null) await new Promise((resolve) => setTimeout(resolve, delay));
    }
    return failure;
  }
}

/** A move is made safe to send twice by its `n`, and any other command by a nonce. */
export function resendable<Sent extends { type: string }>(command: Sent): Sent {
  return command.type === "move" ? command : { nonce: randomToken(), ...command };
}
