import ReconnectingSocket from "partysocket/ws";
import { applyPatch } from "#shared/engine/patch.ts";
import { CLOSE, type Failure, fail, NO_TABLE } from "#shared/protocol/errors.ts";
import { GREETED, HISTORY } from "#shared/protocol/handshake.ts";
import { LIMITS } from "#shared/protocol/limits.ts";
import type { ClientMessage, ServerMessage } from "#shared/protocol/messages.ts";
import { resendable } from "./api.ts";
import type { Answer, Link, TableListener } from "./connection.ts";

/** A socket that is silent from one heartbeat to the next is dead, so one is noticed within two. */
const HEARTBEAT_MS = 4000;
const TURNED_AWAY = ["crowded", "removed", "locked", "uninvited", "no_game"] as const;

export interface LineSettings {
  origin: string;
  /** Without a key, the connection is a spectator's. */
  key?: string;
  /** Whether snapshots should list this seat's moves. */
  moves?: boolean;
  /** A WebSocket class, where there is no global one (Node before 22). */
  WebSocket?: unknown;
}

/** A socket to a table or a room. It reconnects, catches up, and sends a command until it is answered. */
export class Line<Snapshot extends { seq: number }, Command extends { type: string }, Event> {
  readonly #path: string;
  readonly #settings: LineSettings;
  readonly #unanswered = new Map<number, { command: Command; settle(answer: Answer): void }>();
  #socket: ReconnectingSocket | null = null;
  #listener: TableListener<Snapshot, Event> | null = null;
  #snapshot: Snapshot | null = null;
  #link: Link = "connecting";
  #ended: Failure | null = null;
  #heartbeat: ReturnType<typeof setInterval> | undefined;
  #heard = true;
  #looking = true;
  #lastId = 0;
  #clockOffset = 0;

  constructor(path: string, settings: LineSettings) {
    this.#path = path;
    this.#settings = settings;
  }

  open(listener: TableListener<Snapshot, Event>): void {
    const { origin, key, moves, WebSocket } = this.#settings;
    const url = `${origin.replace(/^http/, "ws")}/api/${this.#path}/ws`;
    const socket = new ReconnectingSocket(url, [], {
      WebSocket,
      maxEnqueuedMessages: 0,
      // Each client waits its own time, so that a restarted server is not met by all at once.
      minReconnectionDelay: 200 + Math.random() * 400,
      reconnectionDelayGrowFactor: 1.6,
      maxReconnectionDelay: 8000,
      connectionTimeout: 8000,
      minUptime: 2000,
    });
    this.#socket = socket;
    this.#listener = listener;
    socket.addEventListener("open", () => {
      this.#heard = true;
      if (socket.protocol === GREETED) return this.look(this.#looking);
      const since = this.#snapshot ? { since: this.#snapshot.seq } : { since: 0, limit: HISTORY };
      this.#write({ type: "hello", key, moves, looking: this.#looking, ...since });
    });
    socket.addEventListener("message", ({ data }) => {
      this.#heard = true;
      if (data !== "pong") this.#hear(JSON.parse(data));
    });
    socket.addEventListener("close", ({ code }) => {
      if (code === CLOSE.noTable) this.#end("gone", NO_TABLE);
      else this.#setLink("lost");
    });
    this.#heartbeat = setInterval(() => this.#beat(), HEARTBEAT_MS);
  }

  send(command: Command): Promise<Answer> {
    if (this.#ended) return Promise.resolve(this.#ended);
    if (new TextEncoder().encode(JSON.stringify(command)).length > LIMITS.commandBytes) {
      return Promise.resolve(fail("too_large", "A command may not be over 64 KiB"));
    }
    return new Promise((settle) => {
      const id = ++this.#lastId;
      const waiting = { command: resendable(command), settle };
      this.#unanswered.set(id, waiting);
      if (this.#link === "open") this.#write({ type: "command", id, command: waiting.command });
    });
  }

  signal(kind: string, data: unknown): void {
    if (this.#link === "open") this.#write({ type: "signal", kind, data });
  }

  /** Asks a table for a `presence` signal that also says which seats have gone quiet. */
  rollCall(): void {
    if (this.#link === "open") this.#write({ type: "rollCall" });
  }

  /** Nobody is called by a push while they are looking. Each `true` holds for `LOOK_MS`. */
  look(looking: boolean): void {
    this.#looking = looking;
    if (this.#socket?.readyState === ReconnectingSocket.OPEN)
      this.#write({ type: "looking", looking });
  }

  now(): number {
    return Date.now() + this.#clockOffset;
  }

  /** Tries again without waiting, as when the network or the tab has just come back. */
  nudge(): void {
    if (this.#link === "lost" && !this.#ended) this.#socket?.reconnect();
  }

  close(): void {
    this.#listener = null;
    this.#end("lost", fail("unavailable", "The connection was closed"));
  }

  #beat(): void {
    const socket = this.#socket;
    if (socket?.readyState !== ReconnectingSocket.OPEN) return;
    if (this.#heard) socket.send("ping");
    else this.#reconnect();
    this.#heard = false;
  }

  #reconnect(): void {
    this.#setLink("lost");
    this.#socket?.reconnect();
  }

  #hear(message: ServerMessage<Snapshot, Event>): void {
    switch (message.type) {
      case "snapshot":
        this.#snapshot = message.snapshot;
        this.#clockOffset = message.now - Date.now();
        for (const [id, { command }] of this.#unanswered)
          this.#write({ type: "command", id, command });
        this.#setLink("open");
        this.#listener?.snapshot(message.snapshot, message.events, message.missed);
        break;
      case "update":
        if (message.seq !== (this.#snapshot?.seq ?? Number.NaN) + 1 || !this.#snapshot) {
          this.#reconnect();
          break;
        }
        this.#snapshot = { ...applyPatch(this.#snapshot, message.patch), seq: message.seq };
        this.#listener?.update(this.#snapshot, message.events);
        break;
      case "done":
        this.#settle(message.id, { seq: message.seq });
        break;
      case "refused":
        this.#settle(message.id, { error: message.error });
        break;
      case "signal":
        this.#listener?.signal?.(message);
        break;
      case "error": {
        const { code, reason } = message.error;
        const link =
          code === "no_table" || code === "no_room"
            ? "gone"
            : TURNED_AWAY.find((final) => final === reason);
        if (link) this.#end(link, message);
        break;
      }
    }
  }

  #settle(id: number, answer: Answer): void {
    this.#unanswered.get(id)?.settle(answer);
    this.#unanswered.delete(id);
  }

  #end(link: Link, { error }: Failure): void {
    this.#setLink(link);
    this.#ended ??= { error };
    clearInterval(this.#heartbeat);
    this.#socket?.close();
    for (const id of [...this.#unanswered.keys()]) this.#settle(id, { error });
  }

  #setLink(link: Link): void {
    if (link === this.#link || this.#ended) return;
    this.#link = link;
    this.#listener?.link?.(link);
  }

  #write(message: ClientMessage<Command>): void {
    this.#socket?.send(JSON.stringify(message));
  }
}
