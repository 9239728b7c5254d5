import type { EarlySocket } from "./early-socket.ts";

/** Hands over a socket as if it had just been made: its new listeners are told all that it has done. */
function replayed({ socket, heard }: EarlySocket): WebSocket {
  socket.onmessage = null;
  if (socket.readyState !== WebSocket.OPEN) return socket;
  queueMicrotask(() => {
    socket.dispatchEvent(new Event("open"));
    for (const data of heard) socket.dispatchEvent(new MessageEvent("message", { data }));
  });
  return socket;
}

/** A class for a connection's sockets. The first is the page's early one, if that is alive and fits. */
export function socketClassFor(table: string, key: string): unknown {
  const fits = (early: EarlySocket): boolean =>
    early.table === table &&
    (early.key ?? key) === key &&
    early.socket.readyState <= WebSocket.OPEN;
  // Called with `new`, so it can be no arrow function.
  return function Socket(url: string): WebSocket {
    const early = window.earlySocket;
    window.earlySocket = null;
    if (early && fits(early)) return replayed(early);
    early?.socket.close();
    return new WebSocket(url);
  };
}
