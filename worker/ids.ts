import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import { digest } from "#shared/engine/chance.ts";

const RANDOM_DIGITS = 24;
const CHECK_DIGITS = 6;

type Kind = "table" | "room";

export function randomText(): string {
  return bytesToHex(randomBytes(32));
}

function withCheck(kind: Kind, random: string): string {
  return random + digest(`${kind} ${random}`).slice(0, CHECK_DIGITS);
}

/** 96 bits that nobody can guess without the key. The same key and nonce give the same table. */
export function tableId(key: string, nonce: string): string {
  return withCheck("table", digest(JSON.stringify(["id", key, nonce])).slice(0, RANDOM_DIGITS));
}

/** The check digits let the Worker answer a mistyped or made-up id without waking any object. */
export function isTableId(id: string): boolean {
  return id === withCheck("table", id.slice(0, RANDOM_DIGITS));
}

export function roomDoor(key: string, nonce: string): string {
  return withCheck("room", digest(JSON.stringify(["room", key, nonce])).slice(0, RANDOM_DIGITS));
}

export function isRoomDoor(door: string): boolean {
  return door === withCheck("room", door.slice(0, RANDOM_DIGITS));
}
