import type { Told } from "#shared/engine/step.ts";
import { CLOSE, type Failure, fail } from "#shared/protocol/errors.ts";
import { LIMITS } from "#shared/protocol/limits.ts";
import type { Presence, Signal } from "#shared/protocol/messages.ts";
import { barTo } from "#shared/table/access.ts";
import { type Snapshots, updateMessage, type Watcher } from "#shared/table/snapshot.ts";
import { belongs, type KeyHash, seatOf, type Table } from "#shared/table/table.ts";
import { dismiss, sendText } from "./socket.ts";

/** A client tries again after the first. It gives up after `crowded`, or tabs would evict each other. */
const NO_HELLO = fail("slow_down", "Too many sockets have not said hello");
const TOO_MANY_TABS = fail("slow_down", "This seat is open in too many other places", "crowded");
const NO_ROOM = fail("slow_down", `A table takes ${LIMITS.spectators} spectators`, "crowded");

/** What outlives hibernation with each socket. `watcher` is null until its hello. */
interface Attachment {
  opened: number;
  /** From `addressOf`. A socket opened under the first release has none. */
  address?: string;
  watcher: Watcher | null;
}

interface Member extends Attachment {
  socket: WebSocket;
}

/** The sockets of one table, and what each of them is sent. */
export class Audience {
  readonly #context: DurableObjectState;
  readonly #attachments = new WeakMap<WebSocket, Attachment>();

  constructor(context: DurableObjectState) {
    this.#context = context;
  }

  /** Sockets that never say hello make way for newer ones, so they cannot shut anyone out. */
  accept(socket: WebSocket, address: string, now: number): void {
    const silent = this.#members().filter(({ watcher }) => !watcher);
    this.#dismissOldest(silent, LIMITS.silentSockets, NO_HELLO);
    this.#context.acceptWebSocket(socket);
    this.#attach(socket, { opened: now, address, watcher: null });
  }

  watcherOf(socket: WebSocket): Watcher | null {
    return this.#attachment(socket).watcher;
  }

  addressOf(socket: WebSocket): string {
    return this.#attachment(socket).address ?? "";
  }

  isConnected(key: KeyHash): boolean {
    return this.socketsOf(key).length > 0;
  }

  socketsOf(key: KeyHash): WebSocket[] {
    return this.#members().flatMap(({ socket, watcher }) => (watcher?.key === key ? socket : []));
  }

  /** False if the socket has been sent away. There is always room for a player. */
  admit(socket: WebSocket, table: Table, watcher: Watcher): boolean {
    const bar = barTo(table, watcher.key);
    if (bar) {
      dismiss(socket, CLOSE.barred, bar);
      return false;
    }
    if (belongs(table, watcher.key)) {
      const own = this.#members().filter((member) => member.watcher?.key === watcher.key);
      this.#dismissOldest(own, LIMITS.socketsPerKey, TOO_MANY_TABS);
    } else if (this.#spectators(table).length >= LIMITS.spectators) {
      dismiss(socket, CLOSE.tooMuch, NO_ROOM);
      return false;
    }
    this.#attach(socket, { ...this.#attachment(socket), watcher });
    return true;
  }

  /** Sends away those whom a change has barred, and the newest spectators if it has made too many. */
  review(table: Table): void {
    for (const { socket, watcher } of this.#members()) {
      const bar = watcher && barTo(table, watcher.key);
      if (bar) dismiss(socket, CLOSE.barred, bar);
    }
    const oldestFirst = this.#spectators(table).toSorted((a, b) => a.opened - b.opened);
    for (const { socket } of oldestFirst.slice(LIMITS.spectators)) {
      dismiss(socket, CLOSE.tooMuch, NO_ROOM);
    }
  }

  announce(before: Snapshots, after: Snapshots, told: Told[]): void {
    const write = (watcher: Watcher): string =>
      JSON.stringify(updateMessage(before.of(watcher), after.of(watcher), told));
    let forSpectators: string | undefined;
    for (const socket of this.#context.getWebSockets()) {
      const watcher = this.watcherOf(socket);
      if (!watcher) continue;
      if (belongs(after.table, watcher.key) || belongs(before.table, watcher.key)) {
        sendText(socket, write(watcher));
      } else {
        forSpectators ??= write(watcher);
        sendText(socket, forSpectators);
      }
    }
  }

  relay(signal: Signal, except: WebSocket | null): void {
    const text = JSON.stringify(signal);
    for (const { socket, watcher } of this.#members()) {
      if (watcher && socket !== except) sendText(socket, text);
    }
  }

  tellPresence(table: Table, leaving: WebSocket | null = null): void {
    const seats = this.#members().flatMap(({ socket, watcher }) =>
      watcher && socket !== leaving ? [seatOf(table, watcher.key)] : [],
    );
    const data: Presence = {
      seats: [...new Set(seats.filter((seat) => seat !== null))].sort((a, b) => a - b),
      spectators: seats.filter((seat) => seat === null).length,
    };
    this.relay({ type: "signal", kind: "presence", seat: null, data }, leaving);
  }

  #spectators(table: Table): Member[] {
    return this.#members().filter(({ watcher }) => watcher && !belongs(table, watcher.key));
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
