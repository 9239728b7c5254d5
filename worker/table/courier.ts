import { equal } from "#shared/engine/json.ts";

import { GAMES } from "#shared/games/registry.ts";

import type { Notify } from "#shared/protocol/commands.ts";

import { type Bulletin, bulletinOf } from "#shared/table/membership.ts";
import type { Table } from "#shared/table/table.ts";
import { type Env, roomLifetimeMs } from "../env.ts";
import type { Sender } from "../live/conversation.ts";
import type { Timekeeper } from "./timekeeper.ts";

const DAY_MS = 24 * 3600_000;

function isNews(before: Table, after: Table): boolean {
  const gist = ({ room, status, seats }: Table): unknown => [
    room,
    status,
    seats.map(({ key, standIn }) => [key, standIn === "left" || standIn === "resigned"]),
  ];
  return !equal(gist(before), gist(after));
}

/** A table's side of its room. No move waits for it, and what the room has not heard is told again. */
export class Courier {
  readonly #context: DurableObjectState;
  readonly #env: Env;
  readonly #time: Timekeeper;
  readonly #failed: (error: unknown) => void;

  constructor(
    context: DurableObjectState,
    env: Env,
    time: Timekeeper,
    failed: (error: unknown) => void,
  ) {
    this.#context = context;
    this.#env = env;
    this.#time = time;
    this.#failed = failed;
  }

  changed(before: Table, after: Table): void {
    // A room knows the table that it has just started.
    if (!after.room || (before.seq === 0 && before.room) || !isNews(before, after)) return;
    this.#context.storage.kv.put("owed", after.seq);
    this.#context.waitUntil(this.deliver(after));
  }

  /** The alarm is set first, so that a failure or a restart on the way leads to another try. */
  async deliver(table: Table): Promise<void> {
    const { kv } = this.#context.storage;
    const owed = table.room && kv.get<number>("owed");
    if (!owed) return;
    try {
      await this.#time.tryLater(table);
      await this.#tell(table, bulletinOf(GAMES, table));
      if (kv.get("owed") === owed) kv.delete("owed");
    } catch (error) {
      this.#failed(error);
    }
  }

  /** Whoever asks to be called at one of a room's tables is called to its next games too. */
  passOn({ room }: Table, sender: Sender, notify: Notify): void {
    if (!room) return;
    const told = this.#env.ROOMS.getByName(room).command(sender, "", JSON.stringify(notify));
    this.#context.waitUntil(told.catch(this.#failed));
  }

  erased(table: Table): void {
    const bulletin: Bulletin = { ...bulletinOf(GAMES, table), status: "erased" };
    this.#context.waitUntil(this.#tell(table, bulletin).catch(this.#failed));
  }

  /** Until when the room wants a finished table's replay, or 0. One that cannot be reached is asked again. */
  async wantedUntil({ id, room, status, touched }: Table): Promise<number> {
    if (!room || status !== "finished") return 0;
    try {
      return await this.#env.ROOMS.getByName(room).keepsUntil(id);
    } catch (error) {
      this.#failed(error);
      return Math.min(Date.now() + DAY_MS, touched + 2 * roomLifetimeMs(this.#env));
    }
  }

  async #tell({ room }: Table, bulletin: Bulletin): Promise<void> {
    if (room) await this.#env.ROOMS.getByName(room).hear(bulletin);
  }
}
