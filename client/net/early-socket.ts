import { GREETED, HELLO_PREFIX, HISTORY } from "#shared/protocol/handshake.ts";
import type { Hello } from "#shared/protocol/messages.ts";
import { readPlace } from "./places.ts";

/** By then the page has gone elsewhere, or its code will not come. */
const UNCLAIMED_MS = 30_000;

/** A table's socket, opened before the table's code has come. */
export interface EarlySocket {
  socket: WebSocket;
  table: string;
  /** The key with which it has said hello, if it has. */
  key: string | undefined;
  /** What it has been told so far. */
  heard: string[];
}

/** At most one waits here, for `RemoteConnection` to take it. */
export const unclaimed = new Set<EarlySocket>();

/** A browser that has a seat at the table says hello in the handshake, unless the link brings another key. */
export function openEarly(table: string): void {
  const seat = location.hash ? null : (readPlace("table", table) as { key?: string } | null);
  const key = seat?.key;
  const hello: Hello = { type: "hello", key, looking: !document.hidden, since: 0, limit: HISTORY };
  const socket = new WebSocket(
    `${location.origin.replace("http", "ws")}/api/tables/${table}/ws`,
    key ? [GREETED, HELLO_PREFIX + encodeURIComponent(JSON.stringify(hello))] : [],
  );
  const early: EarlySocket = { socket, table, key, heard: [] };
  socket.onmessage = ({ data }) => early.heard.push(data);
  unclaimed.add(early);
  setTimeout(() => unclaimed.delete(early) && socket.close(), UNCLAIMED_MS);
}
