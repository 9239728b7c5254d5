import type { Game, Games, Seat, Tagged } from "#shared/engine/game.ts";
import { heardBy, type Told } from "#shared/engine/step.ts";
import type { Command } from "#shared/protocol/commands.ts";
import { type Failure, fail, NO_GAME } from "#shared/protocol/errors.ts";
import { LIMITS } from "#shared/protocol/limits.ts";
import type { Missed } from "#shared/protocol/messages.ts";
import { isAtBound, spend } from "./bound.ts";
import { withoutTypedName } from "./chat.ts";
import { decide } from "./commands.ts";
import { type Outage, refund } from "./downtime.ts";
import { FORMAT } from "./formats.ts";
import { entriesOf, type Journal, restore, rowOf } from "./journal.ts";
import { type Order, obey } from "./membership.ts";
import { migrate } from "./migrate.ts";
import { type LazyRecord, recordOf } from "./record.ts";
import { Snapshots } from "./snapshot.ts";
import { type BotTask, botMoves, botTask, dueSeat, giveUp, isOverdue, think } from "./stand-in.ts";
import {
  type Change,
  type KeyHash,
  seatOf,
  type Table,
  type TableContext,
  tableChange,
} from "./table.ts";

export type Answer = { seq: number } | Failure;

export interface Listener {
  /** Called once a change is stored. */
  changed(before: Snapshots, after: Snapshots, told: Told[]): void;
  /** Called when a game's rules throw. The table is as it was. */
  rulesFailed(error: unknown): void;
  /** Called when opening has moved the table to newer rules or a newer format, which no patch can lead a client to. */
  migrated?(): void;
  /** Whether a key has a socket open. A table in the page has none. */
  isConnected?(key: KeyHash): boolean;
}

/** Whether a table failed to open for want of its game. Only an error's text crosses between objects. */
export const lacksGame = (error: unknown): boolean => String(error).includes(NO_GAME.error.message);

/** A change with its `seq`, which the rules have proved able to show. */
interface Ready extends Change {
  snapshots: Snapshots;
}

/**
 * Keeps one table in a journal: stores each change, then holds it, then tells of it. The Durable
 * Object and the in-page connection are thin shells around this.
 */
export class Keeper {
  readonly game: Game;
  readonly #journal: Journal;
  readonly #listener: Listener;
  #table: Table;
  #snapshots: Snapshots | null = null;

  private constructor(games: Games, table: Table, journal: Journal, listener: Listener) {
    const game = games.get(table.game);
    if (!game) throw new Error(`${NO_GAME.error.message}: ${table.game}`);
    this.game = game;
    this.#table = table;
    this.#journal = journal;
    this.#listener = listener;
  }

  static create(games: Games, table: Table, journal: Journal, listener: Listener): Keeper {
    journal.append(rowOf(null, tableChange(table, "create")));
    return new Keeper(games, table, journal, listener);
  }

  /** Null if the journal holds no table. */
  static open(games: Games, journal: Journal, listener: Listener): Keeper | null {
    const stored = restore(journal, Number.MAX_SAFE_INTEGER);
    if (!stored) return null;
    const { table, format } = stored;
    const keeper = new Keeper(games, table, journal, listener);
    const converted = format === FORMAT ? null : tableChange(table, "migrate");
    const migration = migrate(keeper.game, table) ?? converted;
    if (migration) {
      keeper.#store(keeper.#ready(migration, table.touched), true);
      listener.migrated?.();
    }
    return keeper;
  }

  get table(): Table {
    return this.#table;
  }

  get snapshots(): Snapshots {
    this.#snapshots ??= this.#snapshotsOf(this.#table);
    return this.#snapshots;
  }

  submit(key: KeyHash, command: Command, now: number): Answer {
    const seat = seatOf(this.#table, key);
    if (seat !== null && isOverdue(this.#table, seat, now)) this.#decideFor(seat, now);

    let ready: Ready;
    try {
      const result = decide(this.#context(now), this.#table, key, command);
      if (typeof result === "number") return { seq: result };
      if ("error" in result) return result;
      ready = this.#ready(result, now);
    } catch (error) {
      this.#listener.rulesFailed(error);
      return fail("illegal", "The rules failed on this, and nothing was changed", "rules_failed");
    }
    this.#commit(ready);
    return { seq: ready.table.seq };
  }

  /** Does what the table's room asks. */
  obey(order: Order, now: number): Answer {
    const change = obey(this.#table, order, now);
    if (change && "error" in change) return change;
    if (change) this.#commit(this.#ready(change, now));
    return { seq: this.#table.seq };
  }

  /** Gives the clocks back the time for which the server was down. */
  refund(outages: readonly Outage[], now: number): void {
    const change = refund(this.#table, outages, now);
    if (change) this.#commit(this.#ready(change, now));
  }

  /** The decision that a bot should make now, if any. */
  dueTask(now: number): BotTask | null {
    const seat = dueSeat(this.#table, now);
    return seat === null ? null : botTask(this.game, this.#table, seat);
  }

  /** Lets a bot make one decision that is due, and says whether there was one. */
  playDue(now: number): boolean {
    const seat = dueSeat(this.#table, now);
    if (seat !== null) this.#decideFor(seat, now);
    return seat !== null;
  }

  /** Plays a bot's choice. If the bot fails, the first listed move that works stands in for it. */
  playTask(task: BotTask, choose: () => unknown, now: number): void {
    const attempt = (move: () => unknown): Ready | null => {
      try {
        const change = botMoves(this.#context(now), this.#table, task, move());
        if (!change) throw new Error(`${this.game.id} refused the move of its own bot`);
        return this.#ready(change, now);
      } catch (error) {
        this.#listener.rulesFailed(error);
        return null;
      }
    };
    const listed = (index: number) => (): unknown => this.game.moves(task.view).at(index);
    const played = attempt(choose) ?? attempt(listed(0)) ?? attempt(listed(-1));
    this.#commit(played ?? this.#ready(giveUp(this.#table), now));
  }

  /** What a key would have heard in the updates after `since`. */
  eventsSince(key: KeyHash | null, since: number, wanted = (_: Tagged) => true): Tagged[] {
    const { seq, listed } = this.#table;
    const seat = seatOf(this.#table, key);
    const events: Tagged[] = [];
    for (const { told } of entriesOf(this.#journal, since, seq)) {
      events.push(...heardBy(listed ? told.map(withoutTypedName) : told, seat).filter(wanted));
    }
    return events;
  }

  /** How much of `eventsSince` came after the key's own last move, or with none from the game's first. */
  missedBy(key: KeyHash | null, since: number, now: number): Missed | undefined {
    const { seq, seats, touched, status } = this.#table;
    const seat = seatOf(this.#table, key);
    if (seat === null || status !== "playing") return undefined;
    const last = seats[seat]?.answered;
    let [events, begun] = [0, Boolean(last)];
    for (const { action, told } of entriesOf(this.#journal, Math.max(since, last?.seq ?? 0), seq)) {
      begun ||= action.type === "step";
      if (begun) events += heardBy(told, seat).length;
    }
    return { events, ms: now - (last?.at ?? touched) };
  }

  /** The last lines of chat, however long ago they were said. */
  chat(): Tagged[] {
    const said = this.eventsSince(null, 0, ({ type }) => type === "chat");
    return said.slice(-LIMITS.chatLines);
  }

  record(): LazyRecord | Failure {
    const record = recordOf(this.#table, this.#journal);
    return record ?? fail("wrong_status", "The record is given once the game is over");
  }

  #decideFor(seat: Seat, now: number): void {
    const task = botTask(this.game, this.#table, seat);
    if (task) this.playTask(task, () => think(this.game, task), now);
  }

  /** A state that cannot be shown would lock everyone out, so it must never be stored. */
  #ready({ table: next, action, told }: Change, now: number): Ready {
    const table = { ...next, seq: this.#table.seq + 1, touched: now };
    return { table, action, told, snapshots: this.#snapshotsOf(table) };
  }

  #snapshotsOf(table: Table): Snapshots {
    return new Snapshots(this.game, table, (error) => this.#listener.rulesFailed(error));
  }

  #context(now: number): TableContext {
    const tableAt = (seq: number): Table => {
      const earlier = restore(this.#journal, seq, this.#table.options);
      if (!earlier) throw new Error(`Update ${seq} is not stored`);
      return earlier.table;
    };
    const isConnected = (key: KeyHash): boolean => this.#listener.isConnected?.(key) ?? false;
    return { game: this.game, now, tableAt, isConnected };
  }

  #store(change: Ready, whole = false): void {
    this.#journal.append(rowOf(this.#table, change, whole));
    this.#table = change.table;
    this.#snapshots = change.snapshots;
  }

  #commit(change: Ready): void {
    const before = this.snapshots;
    this.#store(change);
    this.#listener.changed(before, change.snapshots, change.told);
    const { table } = change;
    if (table.spent || !isAtBound(this.game, table, this.#journal.bytes())) return;
    this.#commit(this.#ready(spend(this.#context(table.touched), table), table.touched));
  }
}
