import { CLOSE, type Failure, fail } from "#shared/protocol/errors.ts";
import { LIMITS } from "#shared/protocol/limits.ts";
import type { Signal } from "#shared/protocol/messages.ts";
import { LOOK_MS } from "#shared/protocol/push.ts";
import type { Watcher } from "#shared/table/snapshot.ts";
import type { KeyHash } from "#shared/table/table.ts";
import { dismiss, sendText } from "./socket.ts";

/** A client tries again after the first. It gives up after `crowded`, or tabs would evict each other. */
const NO_HELLO = fail("slow_down", "Too many sockets have not said hello");
const TOO_MANY_TABS = fail("slow_down", "This seat is open in too many other places", "crowded");
const CROWDED = fail("slow_down", `There are ${LIMITS.spectators} spectators already`, "crowded");

/** A tab out of sight may ping only once a minute. One that has stopped for longer has gone. */
export const SILENCE_MS = 75_000;

/** A page in sight pings every 4 seconds. */
export const QUIET_MS = 10_000;

export interface Listener extends Watcher {
  /** The pass in the address that a room's socket was opened at. */
  pass?: string;
}

/** Who may listen, as things now stand at a table or in a room. */
export interface Door {
  bar(listener: Listener): Failure | null;
  /** Whether a key has a place, and so is no spectator. */
  belongs(key: KeyHash | null): boolean;
}

/** What outlives hibernation with each socket. `watcher` is null until its hello. */
interface Attachment {
  opened: number;
  /** From `addressOf`. A socket opened under the first release has none. */
  address?: string;
  pass?: string | undefined;
  watcher: Listener | null;
  /** When it last said that someone is looking at it, or 0 if nobody is. */
  looked?: number;
}

interface Member extends Attachment {
  socket: WebSocket;
}

/** The sockets of one table or one room. */
export class Audience {
  readonly #context: DurableObjectState;
  readonly #attachments = new WeakMap<WebSocket, Attachment>();

  constructor(context: DurableObjectState) {
    this.#context = context;
  }

  /** Sockets that never say hello make way for newer ones, so they cannot shut anyone out. */
  accept(socket: WebSocket, address: string, now: number, pass?: string): void {
    const silent = this.#members().filter(({ watcher }) => !watcher);
    this.#dismissOldest(silent, LIMITS.silentSockets, NO_HELLO);
    this.#context.acceptWebSocket(socket);
    this.#attach(socket, { opened: now, address, pass, watcher: null });
  }

  watcherOf(socket: WebSocket): Listener | null {
    return this.#attachment(socket).watcher;
  }

  addressOf(socket: WebSocket): string {
    return this.#attachment(socket).address ?? "";
  }

  isConnected(key: KeyHash): boolean {
    return this.#socketsOf(key).length > 0;
  }

  /** A program need not ping. A page does, so its silence shows a network lost without a goodbye. */
  isPresent(key: KeyHash): boolean {
    return this.#socketsOf(key).some((socket) => {
      const pinged = this.#context.getWebSocketAutoResponseTimestamp(socket);
      return pinged === null || Date.now() - pinged.getTime() < SILENCE_MS;
    });
  }

  /** The keys whose sockets have opened or pinged within the last few heartbeats. */
  heardLately(now: number): (KeyHash | null)[] {
    return this.#members().flatMap(({ socket, watcher, opened }) => {
      const heard = this.#context.getWebSocketAutoResponseTimestamp(socket)?.getTime() ?? opened;
      return watcher && now - heard < QUIET_MS ? [watcher.key] : [];
    });
  }

  look(socket: WebSocket, looking: boolean, now: number): void {
    this.#attach(socket, { ...this.#attachment(socket), looked: looking ? now : 0 });
  }

  /** Until when a key counts as looking, if it says no more. A page that has stopped pinging has gone. */
  looksUntil(key: KeyHash): number {
    const ends = this.#socketsOf(key).map((socket) => {
      const { looked } = this.#attachment(socket);
      const pinged = this.#context.getWebSocketAutoResponseTimestamp(socket)?.getTime() ?? Infinity;
      return looked ? Math.min(looked + LOOK_MS, Math.max(looked, pinged) + SILENCE_MS) : 0;
    });
    return Math.max(0, ...ends);
  }

  /** The key of each socket that has said hello. */
  keys(except: WebSocket | null): (KeyHash | null)[] {
    return this.#members().flatMap(({ socket, watcher }) =>
      watcher && socket !== except ? [watcher.key] : [],
    );
  }

  /** Null if the socket has been sent away. There is always room for a player. */
  admit(socket: WebSocket, door: Door, greeted: Watcher): Listener | null {
    const { pass } = this.#attachment(socket);
    const watcher = pass === undefined ? greeted : { ...greeted, pass };
    const bar = door.bar(watcher);
    if (bar) {
      dismiss(socket, CLOSE.barred, bar);
      return null;
    }
    if (door.belongs(watcher.key)) {
      const own = this.#members().filter((member) => member.watcher?.key === watcher.key);
      this.#dismissOldest(own, LIMITS.socketsPerKey, TOO_MANY_TABS);
    } else if (this.#spectators(door).length >= LIMITS.spectators) {
      dismiss(socket, CLOSE.tooMuch, CROWDED);
      return null;
    }
    this.#attach(socket, { ...this.#attachment(socket), watcher });
    return watcher;
  }

  /** Sends away those whom a change has barred, and the newest spectators if it has made too many. */
  review(door: Door): void {
    for (const { socket, watcher } of this.#members()) {
      const bar = watcher && door.bar(watcher);
      if (bar) dismiss(socket, CLOSE.barred, bar);
    }
    const oldestFirst = this.#spectators(door).toSorted((a, b) => a.opened - b.opened);
    for (const { socket } of oldestFirst.slice(LIMITS.spectators)) {
      dismiss(socket, CLOSE.tooMuch, CROWDED);
    }
  }

  /** Sends each listener what is written for it, if anything is. */
  tell(write: (listener: Listener) => string | null): void {
    for (const socket of this.#context.getWebSockets()) {
      const watcher = this.watcherOf(socket);
      const text = watcher && write(watcher);
      if (text) sendText(socket, text);
    }
  }

  relay(signal: Signal, except: WebSocket | null): void {
    const text = JSON.stringify(signal);
    for (const { socket, watcher } of this.#members()) {
      if (watcher && socket !== except) sendText(socket, text);
    }
  }

  #socketsOf(key: KeyHash): WebSocket[] {
    return this.#members().flatMap(({ socket, watcher }) => (watcher?.key === key ? socket : []));
  }

  #spectators(door: Door): Member[] {
    return this.#members().filter(({ watcher }) => watcher && !door.belongs(watcher.key));
  }

  #dismissOldest(members: Member[], limit: number, why: Failure): void {
    const newestFirst = members.toSorted((a, b) => b.opened - a.opened);
    for (const { socket } of newestFirst.slice(limit - 1)) {
      dismiss(socket, CLOSE.tooMuch, why);
    }
  }

  #members(): Member[] {
    return this.#context
      .getWebSockets()
      .filter((socket) => socket.readyState === WebSocket.OPEN)
      .map((socket) => ({ socket, ...this.#attachment(socket) }));
  }

  #attachment(socket: WebSocket): Attachment {
    const known = this.#attachments.get(socket);
    if (known) return known;
    const attachment: Attachment = socket.deserializeAttachment();
    this.#attachments.set(socket, attachment);
    return attachment;
  }

  #attach(socket: WebSocket, attachment: Attachment): void {
    socket.serializeAttachment(attachment);
    this.#attachments.set(socket, attachment);
  }
}
