import type { Seat, Tagged } from "#shared/engine/game.ts";
import { at } from "#shared/engine/list.ts";
import type { Command } from "#shared/protocol/commands.ts";
import type { Failure } from "#shared/protocol/errors.ts";
import type { GameRecord } from "#shared/protocol/record.ts";
import type { Snapshot } from "#shared/protocol/snapshot.ts";
import type { Answer, Connection, Link, TableListener } from "./connection.ts";
import type { RemoteConnection } from "./remote.ts";

const EVENTS_KEPT = 300;

interface Holder {
  connection: RemoteConnection;
  snapshot: Snapshot | null;
  events: Tagged[];
  link: Link;
}

/** Several seats of an online table on one device. Each has its own socket, and one is shown at a time. */
export class SharedDevice implements Connection {
  readonly #holders: Holder[];
  #shown: Holder;
  /** Who is to be shown, once their socket has caught up with the one that is. */
  #wanted: Holder | null = null;
  #listener: TableListener | null = null;

  constructor(connections: RemoteConnection[]) {
    this.#holders = connections.map((connection) => ({
      connection,
      snapshot: null,
      events: [],
      link: "connecting",
    }));
    this.#shown = at(this.#holders, 0);
  }

  open(listener: TableListener): void {
    this.#listener = listener;
    for (const holder of this.#holders) {
      const hear = (kind: "snapshot" | "update") => (snapshot: Snapshot, events: Tagged[]) => {
        const wasReady = this.#isReady();
        holder.snapshot = snapshot;
        holder.events = [...holder.events, ...events].slice(-EVENTS_KEPT);
        if (!wasReady) this.#wanted = this.#shown;
        else if (holder === this.#shown) listener[kind](snapshot, events);
        this.#handOver();
      };
      holder.connection.open({
        snapshot: hear("snapshot"),
        update: hear("update"),
        signal: (signal) => holder === this.#shown && listener.signal?.(signal),
        link: (link) => {
          holder.link = link;
          listener.link?.(this.#holders.find((each) => each.link !== "open")?.link ?? "open");
        },
      });
    }
  }

  holds(seat: Seat): boolean {
    return this.#holderOf(seat) !== undefined;
  }

  follow(seat: Seat): void {
    this.#wanted = this.#holderOf(seat) ?? null;
    this.#handOver();
  }

  async send(command: Command): Promise<Answer> {
    const answer = await this.#shown.connection.send(command);
    if (command.type !== "undo") return answer;
    // Those who share the device have agreed to the undo aloud.
    for (const seat of this.#shown.snapshot?.undoRequest?.waiting ?? []) {
      await this.#holderOf(seat)?.connection.send({ type: "answerUndo", accept: true });
    }
    return answer;
  }

  signal(kind: string, data: unknown): void {
    this.#shown.connection.signal(kind, data);
  }

  record(): Promise<GameRecord | Failure> {
    return this.#shown.connection.record();
  }

  now(): number {
    return this.#shown.connection.now();
  }

  look(looking: boolean): void {
    for (const { connection } of this.#holders) connection.look(looking);
  }

  nudge(): void {
    for (const { connection } of this.#holders) connection.nudge();
  }

  close(): void {
    for (const { connection } of this.#holders) connection.close();
  }

  /** Nothing is shown until it is known which seats are here. */
  #isReady(): boolean {
    return this.#holders.every(({ snapshot }) => snapshot !== null);
  }

  #holderOf(seat: Seat): Holder | undefined {
    return this.#holders.find(({ snapshot }) => snapshot?.you === seat);
  }

  #handOver(): void {
    const wanted = this.#wanted;
    if (!this.#isReady() || !wanted?.snapshot) return;
    if (wanted.snapshot.seq < (this.#shown.snapshot?.seq ?? 0)) return;
    [this.#shown, this.#wanted] = [wanted, null];
    this.#listener?.snapshot(wanted.snapshot, wanted.events);
  }
}
