import type { Failure } from "#shared/protocol/errors.ts";
import type { ServerMessage } from "#shared/protocol/messages.ts";

/** Standard close codes, after which a client connects again. */
export const SERVER_ERROR = 1011;
export const SERVICE_RESTART = 1012;

export function sendText(socket: WebSocket, text: string): void {
  try {
    socket.send(text);
  } catch {
    // The socket has closed. Its client catches up when it comes back.
  }
}

export function send(socket: WebSocket, message: ServerMessage<object, object>): void {
  sendText(socket, JSON.stringify(message));
}

export function close(socket: WebSocket, code: number, reason = ""): void {
  try {
    socket.close(code, reason);
  } catch {
    // It was closed already.
  }
}

export function dismiss(socket: WebSocket, code: number, { error }: Failure): void {
  send(socket, { type: "error", error });
  close(socket, code, error.code);
}

/** Opens a socket only to say why it cannot stay: a browser cannot read a refused upgrade. */
export function refuseSocket(code: number, failure: Failure): Response {
  const { 0: client, 1: server } = new WebSocketPair();
  server.accept();
  dismiss(server, code, failure);
  return new Response(null, { status: 101, webSocket: client });
}
