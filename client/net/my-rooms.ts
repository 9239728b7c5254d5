import { isRecord } from "#shared/engine/json.ts";
import { readRoomId } from "#shared/protocol/links.ts";
import { placeIds, readPlace, writePlace } from "./places.ts";

/** A room that this browser has a key for. The key serves at the room's tables too. */
export interface MyRoom {
  id: string;
  key: string;
  /** The members' names as last seen. It is empty until this key is one of them. */
  names: string[];
  seen: number;
}

export function myRoom(id: string): MyRoom | null {
  const { door } = readRoomId(id);
  const stored = readPlace("room", door);
  const isRoom = isRecord(stored) && typeof stored.key === "string" && Array.isArray(stored.names);
  return isRoom ? (stored as unknown as MyRoom) : null;
}

/** Those that this browser is a member of, the most recent first. */
export function myRooms(): MyRoom[] {
  const rooms = placeIds("room").flatMap((door) => myRoom(door) ?? []);
  return rooms.filter(({ names }) => names.length > 0).sort((a, b) => b.seen - a.seen);
}

export function rememberRoom(id: string, key: string, names: string[] = []): void {
  const { door } = readRoomId(id);
  const room = { id, key, names, seen: Date.now() };
  writePlace("room", door, room);
}

export function forgetRoom(id: string): void {
  const { door } = readRoomId(id);
  writePlace("room", door, null);
}
