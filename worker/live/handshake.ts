import { GREETED, HELLO_PREFIX } from "#shared/protocol/handshake.ts";

/** The first message of a socket, if it came with the handshake. */
export function helloIn({ headers }: Request): string | null {
  const offered = headers.get("Sec-WebSocket-Protocol")?.split(/\s*,\s*/) ?? [];
  const encoded = offered.find((name) => name.startsWith(HELLO_PREFIX))?.slice(HELLO_PREFIX.length);
  if (encoded === undefined || !offered.includes(GREETED)) return null;
  try {
    return decodeURIComponent(encoded);
  } catch {
    // It is refused as any message is that is not JSON.
    return encoded;
  }
}

export function upgraded(webSocket: WebSocket, isGreeted: boolean): Response {
  const headers: HeadersInit = isGreeted ? { "Sec-WebSocket-Protocol": GREETED } : {};
  return new Response(null, { status: 101, webSocket, headers });
}
