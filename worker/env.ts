import type { Games } from "#shared/engine/game.ts";
import { GAMES } from "#shared/games/registry.ts";
import type { Outage } from "#shared/table/downtime.ts";
import { itemsOf } from "#shared/text/setting-list.ts";
import type { DeskObject } from "./desk/desk-object.ts";
import type { LobbyObject } from "./lobby/lobby-object.ts";
import type { PlayerObject } from "./player/player-object.ts";
import type { CodeObject } from "./room/code-object.ts";
import type { RoomObject } from "./room/room-object.ts";
import type { TableObject } from "./table/table-object.ts";

/** The bindings and settings of wrangler.toml. docs/hosting.md explains each. */
export interface Env {
  ASSETS: Fetcher;
  DESK: DurableObjectNamespace<DeskObject>;
  ADMIN_TRIES: RateLimit;
  /** A secret. Without it there is no `/admin`. */
  ADMIN_TOKEN?: string;
  TABLES: DurableObjectNamespace<TableObject>;
  LOBBIES: DurableObjectNamespace<LobbyObject>;
  ROOMS: DurableObjectNamespace<RoomObject>;
  CODES: DurableObjectNamespace<CodeObject>;
  PLAYERS: DurableObjectNamespace<PlayerObject>;
  PLAYER_CALLS?: RateLimit;
  NEW_PLAYERS?: RateLimit;
  CODE_TRIES?: RateLimit;
  NEW_TABLES?: RateLimit;
  BOT_TABLES?: RateLimit;
  ROW_BLOCKS?: RateLimit;
  RECORDS?: RateLimit;
  CARDS?: RateLimit;
  /** Given by `tablee serve`, which knows when it was down. */
  OUTAGES?: Outage[];
  GAMES?: string;
  SITE_URL?: string;
  CONTACT?: string;
  RATE_LIMIT?: string;
  UNSTARTED_TABLE_DAYS?: string;
  IDLE_TABLE_DAYS?: string;
  IDLE_ROOM_DAYS?: string;
  PUSH_ORIGINS?: string;
  CARD_SERVICE_URL?: string;
  CARD_SERVICE_TIMEOUT_MS?: string;
}

export const DAY_MS = 24 * 3600 * 1000;

export function deskOf(env: Env): DurableObjectStub<DeskObject> {
  return env.DESK.getByName("site");
}

/** The games for which a table can be made. Tables of the others still play to their end. */
export function gamesOnOffer(env: Env): Games {
  if (!env.GAMES) return GAMES;
  const chosen = itemsOf(env.GAMES);
  return new Map([...GAMES].filter(([id]) => chosen.includes(id)));
}

export function isRateLimited(env: Env): boolean {
  return env.RATE_LIMIT !== "off";
}

/** How long a table is kept after its last update. */
export function keptDays(env: Env, started: boolean): number {
  const days = Number(started ? env.IDLE_TABLE_DAYS : env.UNSTARTED_TABLE_DAYS);
  const fallback = started ? 30 : 1;
  return days > 0 ? days : fallback;
}

export function lifetimeMs(env: Env, started: boolean): number {
  return keptDays(env, started) * DAY_MS;
}

/** How long a room is kept after its last change. */
export function roomDays(env: Env): number {
  const days = Number(env.IDLE_ROOM_DAYS);
  return days > 0 ? days : 180;
}

export function roomLifetimeMs(env: Env): number {
  return roomDays(env) * DAY_MS;
}
