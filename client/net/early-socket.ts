// Opens a table's socket while the app is still on its way. It shares its file with the check for
// old browsers (scripts/first-script.ts), so it too is ES5 and imports no code.
// biome-ignore-all lint/style/useTemplate: ES5 has no templates.
import type * as handshake from "#shared/protocol/handshake.ts";
import type { Hello } from "#shared/protocol/messages.ts";

declare const HANDSHAKE: typeof handshake;

/** A table's socket, opened before the table's code has come. */
export interface EarlySocket {
  socket: WebSocket;
  table: string;
  /** The key with which it has said hello, if it has. */
  key: string | undefined;
  /** What it has been told so far. */
  heard: string[];
}

declare global {
  /** It waits here for `RemoteConnection`. Null once that has come for it, even too soon. */
  var earlySocket: EarlySocket | null | undefined;
}

/** The key of this browser's seat, as `places.ts` keeps it, unless the link brings another. */
function keyAt(table: string): string | undefined {
  try {
    return location.hash ? undefined : JSON.parse(localStorage["tablee.table." + table]).key;
  } catch (_none) {
    return undefined;
  }
}

/** A browser that has a seat at the table says hello in the handshake. */
function openEarly(id: string): void {
  // The build would shorten `key: key`, which ES5 cannot read.
  var seat = keyAt(id);
  var hello: Hello = {
    type: "hello",
    key: seat,
    looking: !document.hidden,
    since: 0,
    limit: HANDSHAKE.HISTORY,
  };
  var greeting = HANDSHAKE.HELLO_PREFIX + encodeURIComponent(JSON.stringify(hello));
  var opened = new WebSocket(
    location.origin.replace("http", "ws") + "/api/tables/" + id + "/ws",
    seat ? [HANDSHAKE.GREETED, greeting] : [],
  );
  var early: EarlySocket = { socket: opened, table: id, key: seat, heard: [] };
  function hear(message: MessageEvent): void {
    early.heard.push(message.data);
  }
  // By then the page has gone elsewhere, or its code will not come.
  function giveUp(): void {
    if (window.earlySocket === early) opened.close();
  }
  opened.onmessage = hear;
  window.earlySocket = early;
  setTimeout(giveUp, 30000);
}

if (/^\/t\/\w+$/.test(location.pathname) && window.earlySocket === undefined)
  openEarly(location.pathname.slice("/t/".length));
