import { DurableObject } from "cloudflare:workers";
import type { Told } from "#shared/engine/step.ts";
import { GAMES } from "#shared/games/registry.ts";
import type { Command, CommandOf } from "#shared/protocol/commands.ts";
import { UNFINISHED } from "#shared/protocol/desk.ts";
import { CLOSE, type Failure, fail, NO_GAME, NO_TABLE } from "#shared/protocol/errors.ts";
import { barTo } from "#shared/table/access.ts";
import { type Answer, Keeper, type Listener, lacksGame } from "#shared/table/keeper.ts";
import { type Bulletin, barToEnrolling, bulletinOf, type Order } from "#shared/table/membership.ts";
import { recordOf } from "#shared/table/record.ts";
import type { Snapshots } from "#shared/table/snapshot.ts";
import { isHost, type KeyHash, type Table } from "#shared/table/table.ts";
import { addressOf } from "../address.ts";
import { TableTally } from "../desk/table-tally.ts";
import { type Env, isRateLimited } from "../env.ts";
import { Audience } from "../live/audience.ts";
import { Conversation, type Sender } from "../live/conversation.ts";
import { helloIn, upgraded } from "../live/handshake.ts";
import { type LongReply, type Reply, recordReply, reply } from "../live/reply.ts";
import { close, dismiss, refuseSocket, SERVER_ERROR, SERVICE_RESTART } from "../live/socket.ts";
import { Herald } from "../lobby/herald.ts";
import type { News } from "../lobby/posting.ts";
import { logError } from "../log.ts";
import type { Subscriber } from "../push/subscribers.ts";
import { Courier } from "./courier.ts";
import { Crier } from "./crier.ts";
import { Doorkeeper } from "./doorkeeper.ts";
import { enquire } from "./enquiries.ts";
import { Packer } from "./packer.ts";
import { SqlJournal } from "./sql-journal.ts";
import { Timekeeper } from "./timekeeper.ts";
import {
  announce,
  doorOf,
  hasSameDoor,
  hasSameHolders,
  tableVenue,
  tellPresence,
} from "./venue.ts";

const UNAVAILABLE = fail("unavailable", "The table could not be read or written: try again");

/** One table: its storage, its sockets and its alarm. The rules of a table are in `Keeper`. */
export class TableObject extends DurableObject<Env> {
  readonly #journal = new SqlJournal(this.ctx.storage);
  readonly #time: Timekeeper = new Timekeeper(
    this.ctx.storage,
    this.env,
    () => this.#keeper,
    (table) => this.#crier.nextDue(table),
  );
  readonly #packer = new Packer(
    this.ctx,
    this.#journal,
    () => this.#keeper,
    (error) => this.#log("pack_failed", error),
  );
  readonly #audience = new Audience(this.ctx);
  readonly #tally = new TableTally(this.env);
  readonly #herald = new Herald(this.ctx, this.env, this.#audience, (error) =>
    this.#log("lobby_failed", error),
  );
  readonly #courier = new Courier(this.ctx, this.env, this.#time, (error) =>
    this.#log("room_failed", error),
  );
  readonly #crier = new Crier(this.ctx, this.env, this.#audience, {
    wake: () => this.#carryOn(),
    failed: (error) => this.#log("push_failed", error),
  });
  readonly #doorkeeper = new Doorkeeper(isRateLimited(this.env));
  readonly #conversation = new Conversation(
    this.#audience,
    tableVenue(() => this.#opened(), this.#audience, this.#doorkeeper, {
      submit: (sender, command) => this.#receive(sender, command),
      looked: (key) => this.#crier.seen(this.#opened().table, key),
    }),
    isRateLimited(this.env),
  );
  readonly #listener: Listener = {
    changed: (before, after, told) => this.#changed(before, after, told),
    migrated: () => {
      for (const socket of this.ctx.getWebSockets()) close(socket, SERVICE_RESTART);
    },
    rulesFailed: (error) => this.#log("rules_failed", error),
    isConnected: (key) => this.#audience.isConnected(key),
  };
  #keeper: Keeper | null = null;
  #queue: Promise<Answer> | null = null;
  /** Who has reported since the table woke: nobody is counted twice. */
  readonly #reporters = new Set<KeyHash>();

  constructor(context: DurableObjectState, env: Env) {
    super(context, env);
    context.setWebSocketAutoResponse(new WebSocketRequestResponsePair("ping", "pong"));
  }

  /** A table that is already there was made by an earlier try of the same request. */
  async create(json: string, address = "", subscribers: Subscriber[] = []): Promise<Reply> {
    const table: Table = JSON.parse(json);
    if (!this.#open()) {
      this.#keeper = Keeper.create(GAMES, table, this.#journal, this.#listener);
      this.#herald.made(table, address);
      this.#tally.made(table);
      this.#crier.inherit(subscribers);
      // A room fills every seat beforehand.
      if (table.room && table.host) this.#keeper.submit(table.host, { type: "start" }, Date.now());
    }
    await this.#time.run();
    return reply({ id: table.id }, 201);
  }

  snapshot(key: KeyHash | null): Reply {
    const keeper = this.#open();
    if (!keeper) return reply(NO_TABLE);
    this.#tally.asked(keeper.table);
    this.#carryOn();
    return reply(barTo(keeper.table, key) ?? keeper.snapshots.of({ key, moves: true }));
  }

  /** Seats someone whom the lobby sends, unless those who were waiting have gone. */
  async welcome(
    sender: Sender,
    sit: CommandOf<"sit">,
  ): Promise<{ seated: boolean; news: News | null }> {
    const table = this.#open()?.table;
    let seated = false;
    if (table && (isHost(table, sender.key) || this.#herald.isWelcoming(table))) {
      this.#herald.expect(sender.key);
      seated = !("error" in (await this.#receive(sender, sit)));
    }
    return { seated, news: this.#keeper && this.#herald.tell(this.#keeper.table) };
  }

  /** Who is at the table, if this key may make a room of it. */
  roster(key: KeyHash): Bulletin | Failure {
    const table = this.#open()?.table;
    return table ? (barToEnrolling(table, key) ?? bulletinOf(GAMES, table)) : NO_TABLE;
  }

  obey(order: Order): Answer {
    try {
      const answer = this.#open()?.obey(order, Date.now()) ?? NO_TABLE;
      this.#carryOn();
      return answer;
    } catch (error) {
      // Its players must still be able to leave their room.
      if (lacksGame(error)) return NO_GAME;
      throw error;
    }
  }

  chat(key: KeyHash | null, address: string): Reply {
    const keeper = this.#open();
    if (!keeper) return reply(NO_TABLE);
    const { table } = keeper;
    const mayRead = this.#doorkeeper.mayRead("record", address, table.seq, Date.now());
    if (!mayRead) return reply(fail("slow_down", "This chat has been read too often: wait"));
    return reply(barTo(table, key) ?? { events: keeper.chat() });
  }

  async eraseIfEmpty(): Promise<void> {
    if (this.#open()?.table.seq === 0) await this.erase();
  }

  isListed(): boolean {
    return this.#open()?.table.listed ?? false;
  }

  async command(sender: Sender, json: string): Promise<Reply> {
    const answer = await this.#receive(sender, JSON.parse(json));
    if (this.#keeper) this.#tally.asked(this.#keeper.table);
    return reply(answer);
  }

  record(key: KeyHash | null, address: string): LongReply {
    const keeper = this.#open();
    if (!keeper) return reply(NO_TABLE);
    const { table } = keeper;
    const mayRead =
      !table.outcome || this.#doorkeeper.mayRead("record", address, table.seq, Date.now());
    if (!mayRead) return reply(fail("slow_down", "This record has been read too often: wait"));
    return recordReply(barTo(table, key) ?? keeper.record());
  }

  /** The record so far, for the site's host alone: it shows every hand. A live seed stays secret. */
  review(): LongReply {
    const table = this.#open()?.table;
    if (!table) return reply(NO_TABLE);
    const cut = { ...table, seed: "", outcome: { winners: [], reason: UNFINISHED } };
    const record = recordOf(table.outcome ? table : cut, this.#journal);
    return recordReply(record ?? fail("wrong_status", "The game has not started"));
  }

  /** Sends everyone away and deletes all that is stored, even of a table that cannot be opened. */
  async erase(): Promise<void> {
    try {
      const table = this.#open()?.table;
      if (table) this.#herald.erased(table);
      if (table && table.status !== "finished") this.#courier.erased(table);
    } catch (error) {
      this.#log("open_failed", error);
    }
    this.#keeper = null;
    this.#crier.erased();
    for (const socket of this.ctx.getWebSockets()) dismiss(socket, CLOSE.noTable, NO_TABLE);
    await this.ctx.storage.deleteAll();
    this.#time.rang();
  }

  override async fetch(request: Request): Promise<Response> {
    const keeper = this.#open();
    if (!keeper) return refuseSocket(CLOSE.noTable, NO_TABLE);
    this.#tally.asked(keeper.table);
    const { 0: client, 1: server } = new WebSocketPair();
    this.#audience.accept(server, addressOf(request), Date.now());
    this.#carryOn();
    const hello = helloIn(request);
    if (hello !== null) await this.webSocketMessage(server, hello);
    return upgraded(client, hello !== null);
  }

  override async webSocketMessage(socket: WebSocket, message: string | ArrayBuffer): Promise<void> {
    try {
      const keeper = this.#open();
      const isNew = !this.#audience.watcherOf(socket);
      if (keeper) await this.#conversation.hear(socket, message, Date.now());
      else dismiss(socket, CLOSE.noTable, NO_TABLE);
      if (isNew) this.#cameOrWent(socket, "came");
    } catch (error) {
      this.#log("message_failed", error);
      dismiss(socket, SERVER_ERROR, UNAVAILABLE);
    }
  }

  override webSocketClose(socket: WebSocket): void {
    close(socket, 1000);
    const keeper = this.#audience.watcherOf(socket) && this.#open();
    if (keeper) tellPresence(this.#audience, keeper.table, socket);
    this.#cameOrWent(socket, "went");
  }

  override webSocketError(socket: WebSocket): void {
    this.webSocketClose(socket);
  }

  /** It never throws: the platform would give it up after six tries, and the table would stay for ever. */
  override async alarm(): Promise<void> {
    this.#time.rang();
    try {
      const table = this.#open()?.table;
      if (!table) return;
      this.#crier.rang(table);
      await this.#courier.deliver(table);
      const isDue = (): boolean => Date.now() >= this.#time.expiry(this.#keeper?.table ?? table);
      if (table.room && isDue()) this.#time.keepUntil(await this.#courier.wantedUntil(table));
      await (isDue() ? this.erase() : this.#time.run());
    } catch (error) {
      this.#log("alarm_failed", error);
      const table = this.#keeper?.table ?? {
        touched: this.#journal.lastTouched(),
        status: "playing",
      };
      await (Date.now() < this.#time.expiry(table) ? this.#time.tryLater(table) : this.erase());
    }
  }

  #open(): Keeper | null {
    this.#keeper ??= Keeper.open(GAMES, this.#journal, this.#listener);
    const now = Date.now();
    // A refund is an update, and would give a new life to a table whose time is up.
    const alive = this.#keeper && now < this.#time.expiry(this.#keeper.table);
    if (alive) this.#keeper?.refund(this.env.OUTAGES ?? [], now);
    if (alive) this.#packer.packIfOver();
    return this.#keeper;
  }

  #opened(): Keeper {
    if (!this.#keeper) throw new Error("The table is not open");
    return this.#keeper;
  }

  /** Commands keep their order, even while one of them waits on an enquiry. */
  #receive(sender: Sender, command: Command): Answer | Promise<Answer> {
    const answer =
      this.#queue?.then(() => this.#admit(sender, command)) ?? this.#admit(sender, command);
    if (answer instanceof Promise) {
      this.#queue = answer;
      answer.then(() => {
        if (this.#queue === answer) this.#queue = null;
      });
    }
    return answer;
  }

  /** Answers at once, unless something outside the table must be asked first. */
  #admit(sender: Sender, command: Command): Answer | Promise<Answer> {
    const failed = (error: unknown): Failure => {
      if (lacksGame(error)) return NO_GAME;
      this.#log("command_failed", error);
      return UNAVAILABLE;
    };
    try {
      const table = this.#open()?.table;
      const enquiry = table && enquire(this.env, table, sender, command);
      if (!enquiry) return this.#submit(sender, command);
      return enquiry.then((bar) => bar ?? this.#submit(sender, command)).catch(failed);
    } catch (error) {
      return failed(error);
    }
  }

  #submit(sender: Sender, command: Command): Answer {
    const keeper = this.#keeper;
    if (!keeper) return NO_TABLE;
    const answer = this.#crier.during(sender.key, () =>
      this.#doorkeeper.submit(keeper, sender, command, Date.now()),
    );
    const done = "error" in answer ? null : command;
    if (done?.type === "notify") {
      this.#crier.notify(sender.key, done);
      this.#courier.passOn(keeper.table, sender, done);
    }
    if (done?.type === "report" && !this.#reporters.has(sender.key)) {
      this.#reporters.add(sender.key);
      this.#tally.report({ table: keeper.table.id, game: keeper.game.id, reason: done.reason });
    }
    // The sender hears its answer first, and nothing else can come in between.
    if (done?.type === "erase") this.ctx.waitUntil(Promise.resolve().then(() => this.erase()));
    else this.#carryOn();
    return answer;
  }

  #changed(from: Snapshots, to: Snapshots, told: Told[]): void {
    const [before, after] = [from.table, to.table];
    if (!hasSameDoor(before, after)) this.#audience.review(doorOf(after));
    announce(this.#audience, from, to, told);
    this.#tally.changed(before, after);
    if (!hasSameHolders(before, after)) tellPresence(this.#audience, after);
    this.#herald.changed(before, after);
    this.#courier.changed(before, after);
    this.#crier.changed(before, after);
    this.#packer.packIfOver();
  }

  #cameOrWent(socket: WebSocket, how: "came" | "went"): void {
    const key = this.#audience.watcherOf(socket)?.key;
    if (key && this.#keeper) this.#herald.cameOrWent(this.#keeper.table, key, how);
  }

  #carryOn(): void {
    const table = this.#keeper?.table;
    if (table && this.#time.isSettled(table)) return;
    this.ctx.waitUntil(this.#time.run().catch((error) => this.#log("bots_failed", error)));
  }

  #log(event: string, error: unknown): void {
    const table = this.#keeper?.table;
    logError(event, error, table && { table: table.id.slice(0, 6), game: table.game });
    this.#tally.error(table?.game ?? "", event);
  }
}
