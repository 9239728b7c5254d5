import { DurableObject } from "cloudflare:workers";
import { equal } from "#shared/engine/json.ts";
import type { Told } from "#shared/engine/step.ts";
import { GAMES } from "#shared/games/registry.ts";
import type { Command } from "#shared/protocol/commands.ts";
import { UNFINISHED } from "#shared/protocol/desk.ts";
import { CLOSE, type Failure, fail, NO_TABLE, STATUS_OF } from "#shared/protocol/errors.ts";
import { type Answer, Keeper, type Listener } from "#shared/table/keeper.ts";
import { recordOf } from "#shared/table/record.ts";
import { listingOf, type Snapshots } from "#shared/table/snapshot.ts";
import { nextDue } from "#shared/table/stand-in.ts";
import type { KeyHash, Table } from "#shared/table/table.ts";
import { TableTally } from "../desk/table-tally.ts";
import { type Env, isRateLimited, lifetimeMs } from "../env.ts";
import { logError } from "../log.ts";
import { Alarm } from "./alarm.ts";
import { Audience } from "./audience.ts";
import { Conversation } from "./conversation.ts";
import { Doorkeeper } from "./doorkeeper.ts";
import { close, dismiss, refuseSocket } from "./socket.ts";
import { SqlJournal } from "./sql-journal.ts";

/** Bots go on by alarm after this many moves, since one event has only so much CPU. */
const BOT_MOVES_PER_EVENT = 40;

/** Standard close codes, after which a client connects again. */
const SERVER_ERROR = 1011;
const SERVICE_RESTART = 1012;

const UNAVAILABLE = fail("unavailable", "The table could not be read or written: try again");

/** An HTTP answer, already written, so that the Worker need not parse and write it again. */
export interface Reply {
  status: number;
  body: string;
}

function reply(result: object | Failure, success = 200): Reply {
  const status = "error" in result ? STATUS_OF[result.error.code] : success;
  return { status, body: JSON.stringify(result) };
}

/** One table: its storage, its sockets and its alarm. The rules of a table are in `Keeper`. */
export class TableObject extends DurableObject<Env> {
  readonly #journal = new SqlJournal(this.ctx.storage);
  readonly #alarm = new Alarm(this.ctx.storage);
  readonly #audience = new Audience(this.ctx);
  readonly #tally = new TableTally(this.env);
  readonly #doorkeeper = new Doorkeeper(isRateLimited(this.env));
  readonly #conversation = new Conversation(
    this.#audience,
    (key, command) => this.#submit(key, command),
    isRateLimited(this.env),
  );
  readonly #listener: Listener = {
    changed: (before, after, told) => this.#changed(before, after, told),
    migrated: () => {
      for (const socket of this.ctx.getWebSockets()) close(socket, SERVICE_RESTART);
    },
    rulesFailed: (error) => this.#log("rules_failed", error),
  };
  #keeper: Keeper | null = null;
  #running: Promise<void> | null = null;

  constructor(context: DurableObjectState, env: Env) {
    super(context, env);
    context.setWebSocketAutoResponse(new WebSocketRequestResponsePair("ping", "pong"));
  }

  /** A table that is already there was made by an earlier try of the same request. */
  async create(json: string): Promise<Reply> {
    const table: Table = JSON.parse(json);
    if (!this.#open()) {
      this.#keeper = Keeper.create(GAMES, table, this.#journal, this.#listener);
      this.#list(table);
      this.#tally.made(table);
    }
    await this.#run();
    return reply({ id: table.id }, 201);
  }

  snapshot(key: KeyHash | null): Reply {
    const keeper = this.#open();
    if (!keeper) return reply(NO_TABLE);
    this.#tally.asked(keeper.table);
    this.#carryOn();
    return reply(keeper.snapshots.of({ key, moves: true }));
  }

  command(key: KeyHash, json: string): Reply {
    const answer = this.#submit(key, JSON.parse(json));
    if (this.#keeper) this.#tally.asked(this.#keeper.table);
    return reply(answer);
  }

  record(): Reply {
    return reply(this.#open()?.record() ?? NO_TABLE);
  }

  /** The record so far, for the site's host alone: it shows every hand. A live seed stays secret. */
  review(): Reply {
    const table = this.#open()?.table;
    if (!table || table.outcome) return this.record();
    const cut = { ...table, seed: "", outcome: { winners: [], reason: UNFINISHED } };
    const record = recordOf(cut, this.#journal.entries(-1, table.seq));
    return reply(record ?? fail("wrong_status", "The game has not started"));
  }

  /** Sends everyone away and deletes all that is stored, even of a table that cannot be opened. */
  async erase(): Promise<void> {
    try {
      const table = this.#open()?.table;
      if (table?.status === "waiting") this.#list({ ...table, seq: table.seq + 1, seats: [] });
    } catch (error) {
      this.#log("open_failed", error);
    }
    this.#keeper = null;
    for (const socket of this.ctx.getWebSockets()) dismiss(socket, CLOSE.noTable, NO_TABLE);
    await this.ctx.storage.deleteAll();
    this.#alarm.rang();
  }

  override fetch(): Response {
    const keeper = this.#open();
    if (!keeper) return refuseSocket(CLOSE.noTable, NO_TABLE);
    this.#tally.asked(keeper.table);
    const { 0: client, 1: server } = new WebSocketPair();
    this.#audience.accept(server, Date.now());
    this.#carryOn();
    return new Response(null, { status: 101, webSocket: client });
  }

  override webSocketMessage(socket: WebSocket, message: string | ArrayBuffer): void {
    try {
      const keeper = this.#open();
      if (keeper) this.#conversation.hear(keeper, socket, message, Date.now());
      else dismiss(socket, CLOSE.noTable, NO_TABLE);
    } catch (error) {
      this.#log("message_failed", error);
      dismiss(socket, SERVER_ERROR, UNAVAILABLE);
    }
  }

  override webSocketClose(socket: WebSocket): void {
    close(socket, 1000);
    const keeper = this.#audience.watcherOf(socket) && this.#open();
    if (keeper) this.#audience.tellPresence(keeper.table, socket);
  }

  override webSocketError(socket: WebSocket): void {
    this.webSocketClose(socket);
  }

  override async alarm(): Promise<void> {
    this.#alarm.rang();
    const table = this.#open()?.table;
    if (!table) return;
    await (Date.now() < this.#expiry(table) ? this.#run() : this.erase());
  }

  #open(): Keeper | null {
    this.#keeper ??= Keeper.open(GAMES, this.#journal, this.#listener);
    return this.#keeper;
  }

  #submit(key: KeyHash, command: Command): Answer {
    try {
      const keeper = this.#open();
      if (!keeper) return NO_TABLE;
      const answer = this.#doorkeeper.submit(keeper, key, command, Date.now());
      this.#carryOn();
      return answer;
    } catch (error) {
      this.#log("command_failed", error);
      return UNAVAILABLE;
    }
  }

  #changed(from: Snapshots, to: Snapshots, told: Told[]): void {
    this.#audience.announce(from, to, told);
    const [before, after] = [from.table, to.table];
    this.#tally.changed(before, after);
    const holders = ({ seats }: Table): unknown =>
      seats.map(({ key, standIn }) => standIn !== "left" && key);
    if (!equal(holders(before), holders(after))) this.#audience.tellPresence(after);
    if (after.listed && !equal(listingOf(before), listingOf(after))) this.#list(after);
  }

  /** Nobody waits for the lobby, so a table works while it is down. */
  #list(table: Table): void {
    if (!table.listed) return;
    const tell = async (): Promise<void> =>
      this.env.LOBBIES.getByName(table.game).update(table.id, table.seq, listingOf(table));
    this.ctx.waitUntil(tell().catch((error) => this.#log("lobby_failed", error)));
  }

  #carryOn(): void {
    const table = this.#keeper?.table;
    if (table && !this.#isBotDue() && this.#alarm.ringsBy(this.#wakeTime(table))) return;
    this.ctx.waitUntil(this.#run().catch((error) => this.#log("bots_failed", error)));
  }

  #run(): Promise<void> {
    this.#running ??= this.#playBots();
    return this.#running;
  }

  /** Lets bots decide whatever is due, then sets the alarm for whatever is due next. */
  async #playBots(): Promise<void> {
    try {
      // Lets `#run` note this promise before the `finally` below can clear it.
      await null;
      for (let moves = 0; moves < BOT_MOVES_PER_EVENT && this.#isBotDue(); moves++) {
        // What is stored goes out, and waiting commands come in, before a bot starts to think.
        await this.ctx.storage.sync();
        await scheduler.wait(0);
        this.#keeper?.playDue(Date.now());
      }
    } finally {
      this.#running = null;
      const table = this.#keeper?.table;
      if (table) await this.#alarm.ringBy(this.#wakeTime(table), Date.now());
    }
  }

  #isBotDue(): boolean {
    return this.#keeper !== null && nextDue(this.#keeper.table) <= Date.now();
  }

  #wakeTime(table: Table): number {
    return Math.min(nextDue(table), this.#expiry(table));
  }

  #expiry({ touched, status }: Table): number {
    return touched + lifetimeMs(this.env, status !== "waiting");
  }

  #log(event: string, error: unknown): void {
    const table = this.#keeper?.table;
    logError(event, error, table && { table: table.id.slice(0, 6), game: table.game });
    this.#tally.error(table?.game ?? "", event);
  }
}
