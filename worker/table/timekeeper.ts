import type { Keeper } from "#shared/table/keeper.ts";
import { nextDue } from "#shared/table/stand-in.ts";
import type { Table } from "#shared/table/table.ts";
import { type Env, lifetimeMs } from "../env.ts";
import { Alarm } from "../live/alarm.ts";

/** Bots go on by alarm after this many moves, since one event has only so much CPU. */
const BOT_MOVES_PER_EVENT = 40;
const SOONEST_RETRY_MS = 5000;

type Standing = Pick<Table, "touched" | "status"> & Partial<Pick<Table, "room">>;

/** All that a table does by itself: its bots, its clocks, its calls, and the alarm that also ends its life. */
export class Timekeeper {
  readonly #storage: DurableObjectStorage;
  readonly #env: Env;
  readonly #alarm: Alarm;
  readonly #keeper: () => Keeper | null;
  readonly #nextCall: (table: Table) => number;
  #running: Promise<void> | null = null;

  constructor(
    storage: DurableObjectStorage,
    env: Env,
    keeper: () => Keeper | null,
    nextCall: (table: Table) => number,
  ) {
    this.#storage = storage;
    this.#env = env;
    this.#alarm = new Alarm(storage);
    this.#keeper = keeper;
    this.#nextCall = nextCall;
  }

  rang(): void {
    this.#alarm.rang();
  }

  expiry({ touched, status, room }: Standing): number {
    const reprieve = room && status === "finished" && this.#storage.kv.get<number>("keptUntil");
    return Math.max(touched + lifetimeMs(this.#env, status !== "waiting"), reprieve || 0);
  }

  /** Keeps a finished table for its room. */
  keepUntil(time: number): void {
    this.#storage.kv.put("keptUntil", time);
  }

  /** Whether no bot is due, and the alarm is known to be set for whatever is. */
  isSettled(table: Table): boolean {
    return !this.#isBotDue() && this.#alarm.ringsBy(this.#wakeTime(table));
  }

  /** Lets bots decide whatever is due, then sets the alarm for whatever is due next. */
  run(): Promise<void> {
    this.#running ??= this.#playBots();
    return this.#running;
  }

  /** After a failure, each wait is as long as all before it, and the last ends as the table expires. */
  tryLater(table: Standing): Promise<void> {
    const now = Date.now();
    const retry = now + Math.max(SOONEST_RETRY_MS, now - table.touched);
    return this.#alarm.ringBy(Math.min(retry, this.expiry(table)), now);
  }

  async #playBots(): Promise<void> {
    let failed = true;
    try {
      // Lets `run` note this promise before the `finally` below can clear it.
      await null;
      for (let moves = 0; moves < BOT_MOVES_PER_EVENT && this.#isBotDue(); moves++) {
        // What is stored goes out, and waiting commands come in, before a bot starts to think.
        await this.#storage.sync();
        await scheduler.wait(0);
        this.#keeper()?.playDue(Date.now());
      }
      failed = false;
    } finally {
      this.#running = null;
      const table = this.#keeper()?.table;
      if (table && failed) await this.tryLater(table);
      else if (table) await this.#alarm.ringBy(this.#wakeTime(table), Date.now());
    }
  }

  #isBotDue(): boolean {
    const table = this.#keeper()?.table;
    return table !== undefined && nextDue(table) <= Date.now();
  }

  #wakeTime(table: Table): number {
    return Math.min(nextDue(table), this.#nextCall(table), this.expiry(table));
  }
}
