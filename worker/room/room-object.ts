import { DurableObject } from "cloudflare:workers";
import { seeded } from "#shared/engine/chance.ts";
import { equal } from "#shared/engine/json.ts";
import { CLOSE, type Failure, fail, NO_ROOM } from "#shared/protocol/errors.ts";
import { readRoomId } from "#shared/protocol/links.ts";
import {
  type Knock,
  type RoomCommand,
  type RoomCommandOf,
  type RoomEvent,
  roomCommandSchema,
} from "#shared/protocol/room.ts";
import { decide } from "#shared/room/commands.ts";
import { createRoom, knock, NO_CODE } from "#shared/room/door.ts";
import type { Room, RoomContext, RoomResult, Visitor } from "#shared/room/room.ts";
import { roomSnapshot } from "#shared/room/snapshot.ts";
import { adopt, hear } from "#shared/room/tables.ts";
import type { Answer } from "#shared/table/keeper.ts";
import type { Bulletin } from "#shared/table/membership.ts";
import { BLOCK_ROWS } from "#shared/table/table.ts";
import { addressOf, isWithin } from "../address.ts";
import { workerTally } from "../desk/tally.ts";
import { type Env, gamesOnOffer, isRateLimited } from "../env.ts";
import { randomText, tableId } from "../ids.ts";
import { Allowance, RATES } from "../live/allowance.ts";
import { Audience } from "../live/audience.ts";
import { Conversation, type Sender } from "../live/conversation.ts";
import { type Reply, reply } from "../live/reply.ts";
import { close, dismiss, refuseSocket, SERVER_ERROR, send } from "../live/socket.ts";
import { logError } from "../log.ts";
import { barToSubscribing } from "../push/origins.ts";
import { Bell } from "./bell.ts";
import { CODE_TAKEN, runErrands } from "./errands.ts";
import { RoomStore } from "./room-store.ts";
import { announce, doorOf, greeting, tellPresence, visitorOf } from "./venue.ts";

const CODE_DRAWS = 4;
const TOO_MANY_ROWS = fail(
  "slow_down",
  "Too much has been written from this address: wait a minute",
);
const UNAVAILABLE = fail("unavailable", "The room could not be read or written: try again");

/** One room: its storage, its sockets and its alarm. The rules of a room are in `shared/room`. */
export class RoomObject extends DurableObject<Env> {
  readonly #store = new RoomStore(this.ctx.storage, this.env);
  readonly #audience = new Audience(this.ctx);
  readonly #bell = new Bell(this.ctx, this.env, this.#audience, (error) =>
    this.#log("push_failed", error),
  );
  readonly #allowances = { chat: new Allowance(RATES.chat), other: new Allowance(RATES.repeats) };
  readonly #conversation = new Conversation<RoomCommand>(
    this.#audience,
    {
      door: () => doorOf(this.#store.opened()),
      commands: roomCommandSchema,
      greet: (socket, listener, _hello, now) => {
        const room = this.#store.opened();
        const snapshot = roomSnapshot(room, visitorOf(listener));
        if (!("error" in snapshot)) send(socket, greeting(room, snapshot, now));
        tellPresence(this.#audience, room);
      },
      submit: (sender, command, { pass = "" }) => this.#receive(sender, pass, command),
    },
    isRateLimited(this.env),
  );
  #queue: Promise<unknown> = Promise.resolve();

  constructor(context: DurableObjectState, env: Env) {
    super(context, env);
    context.setWebSocketAutoResponse(new WebSocketRequestResponsePair("ping", "pong"));
  }

  /** A room that is already there was made by an earlier try of the same request. */
  async create(door: string, sender: Sender, table: string | null): Promise<Reply> {
    const answer = await this.#inTurn(async () => {
      if (this.#store.room) return null;
      const roster =
        table === null ? null : await this.env.TABLES.getByName(table).roster(sender.key);
      if (roster && "error" in roster) return { error: roster.error };
      const made = await this.#change(sender, (context) => {
        const { room, errands } = createRoom(context, door, sender.key);
        return { room: roster ? adopt(room, roster, context.now) : room, errands };
      });
      if (table === null || "error" in made) return made;
      // The table sends its players here, so it is told last.
      const order = { type: "enrol", room: door, by: sender.key } as const;
      const enrolled = await this.env.TABLES.getByName(table).obey(order);
      if ("error" in enrolled) await this.#store.erase();
      return "error" in enrolled ? { error: enrolled.error } : made;
    });
    if (answer && "error" in answer) return reply(answer);
    const snapshot = roomSnapshot(this.#store.opened(), { key: sender.key, pass: "" });
    if ("error" in snapshot || !snapshot.inside) return reply(NO_ROOM);
    return reply({ id: snapshot.inside.id, code: snapshot.inside.code.text }, 201);
  }

  snapshot(visitor: Visitor): Reply {
    const { room } = this.#store;
    return reply(room ? roomSnapshot(room, visitor) : NO_ROOM);
  }

  async command(sender: Sender, pass: string, json: string): Promise<Reply> {
    return reply(await this.#receive(sender, pass, JSON.parse(json)));
  }

  async knock(sender: Sender, asked: Knock): Promise<Reply> {
    const answer = await this.#inTurn(() =>
      this.#change(sender, (context, room) =>
        room ? knock(context, room, sender.key, asked) : NO_CODE,
      ),
    );
    return reply("error" in answer ? answer : { id: this.#store.opened().door });
  }

  /** Throws if the bulletin could not be stored, so that the table sends it again. */
  async hear(bulletin: Bulletin): Promise<void> {
    const answer = await this.#inTurn(async () => {
      const { room } = this.#store;
      if (room) await this.#commit(hear(room, bulletin, Date.now()), []);
      return null;
    });
    if (answer) throw new Error(answer.error.message);
  }

  /** Until when a finished table is wanted for its replay, or 0. */
  keepsUntil(table: string): number {
    const { room } = this.#store;
    return room?.results.some((result) => result.table === table) ? this.#store.expiry(room) : 0;
  }

  override fetch(request: Request): Response {
    if (!this.#store.room) return refuseSocket(CLOSE.noTable, NO_ROOM);
    const { pass } = readRoomId(new URL(request.url).pathname.split("/").at(-2) ?? "");
    const { 0: client, 1: server } = new WebSocketPair();
    this.#audience.accept(server, addressOf(request), Date.now(), pass.slice(0, 64));
    return new Response(null, { status: 101, webSocket: client });
  }

  override async webSocketMessage(socket: WebSocket, message: string | ArrayBuffer): Promise<void> {
    try {
      if (this.#store.room) await this.#conversation.hear(socket, message, Date.now());
      else dismiss(socket, CLOSE.noTable, NO_ROOM);
    } catch (error) {
      this.#log("room_message_failed", error);
      dismiss(socket, SERVER_ERROR, UNAVAILABLE);
    }
  }

  override webSocketClose(socket: WebSocket): void {
    close(socket, 1000);
    const room = this.#audience.watcherOf(socket) && this.#store.room;
    if (room) tellPresence(this.#audience, room, socket);
  }

  override webSocketError(socket: WebSocket): void {
    this.webSocketClose(socket);
  }

  override async alarm(): Promise<void> {
    if (await this.#store.outlivesAlarm()) return;
    await this.#erase();
  }

  async #erase(): Promise<void> {
    for (const socket of this.ctx.getWebSockets()) dismiss(socket, CLOSE.noTable, NO_ROOM);
    this.#bell.erased();
    await this.#store.erase();
  }

  /** One change at a time, since each may wait on other objects between its decision and its row. */
  #inTurn<T>(task: () => Promise<T | Failure>): Promise<T | Failure> {
    const done = this.#queue.then(task).catch((error): Failure => {
      this.#log("room_command_failed", error);
      return UNAVAILABLE;
    });
    this.#queue = done;
    return done;
  }

  #receive(sender: Sender, pass: string, command: RoomCommand): Promise<Answer> {
    return this.#inTurn(async () => {
      const { room } = this.#store;
      if (!room) return NO_ROOM;
      const allowance = this.#allowances[command.type === "chat" ? "chat" : "other"];
      const account = doorOf(room).belongs(sender.key) ? sender.key : sender.address;
      if (isRateLimited(this.env) && !allowance.spend(account, Date.now())) {
        return fail("slow_down", "Too much has been sent to this room: wait a moment");
      }
      const bar = command.type === "notify" && (await this.#barToNotifying(sender, command));
      if (bar) return bar;
      const visitor = { key: sender.key, pass };
      const answer = await this.#change(sender, (context) =>
        decide(context, room, visitor, command),
      );
      if (command.type === "notify" && !("error" in answer)) this.#bell.notify(sender.key, command);
      if (command.type === "erase" && !("error" in answer)) await this.#eraseWithTables(room);
      return answer;
    });
  }

  /** A subscription is a row that no `seq` counts. */
  async #barToNotifying(
    { address }: Sender,
    command: RoomCommandOf<"notify">,
  ): Promise<Failure | null> {
    const isAllowed = await isWithin(this.env, "ROW_BLOCKS", address);
    return isAllowed ? barToSubscribing(this.env, command) : TOO_MANY_ROWS;
  }

  /** A table that is missed here expires by itself, since no room keeps it. */
  async #eraseWithTables({ tables, results }: Room): Promise<void> {
    const ids = [...tables.map(({ id }) => id), ...results.map(({ table }) => table)];
    await this.#erase();
    this.ctx.waitUntil(Promise.allSettled(ids.map((id) => this.env.TABLES.getByName(id).erase())));
  }

  async #change(
    { address }: Sender,
    choose: (context: RoomContext, room: Room | null) => RoomResult | number,
  ): Promise<Answer> {
    for (let draws = 1; ; draws++) {
      const result = choose(this.#context(), this.#store.room);
      if (typeof result === "number") return { seq: result };
      if ("error" in result) return result;
      const { room, errands = [], events = [] } = result;
      const owesBlock = (room.seq + 1) % BLOCK_ROWS === 0;
      if (owesBlock && !(await isWithin(this.env, "ROW_BLOCKS", address))) return TOO_MANY_ROWS;
      const failure = await runErrands(this.env, room.door, address, errands, (table) =>
        this.#bell.subscribersAt(room, table),
      );
      if (!failure) return { seq: await this.#commit(room, events) };
      if (failure !== CODE_TAKEN || draws === CODE_DRAWS) return failure;
    }
  }

  async #commit(next: Room, events: RoomEvent[]): Promise<number> {
    const before = this.#store.room;
    if (before && events.length === 0 && equal(before, next)) return before.seq;
    const room = { ...next, seq: next.seq + 1, touched: Date.now() };
    const alarmSet = this.#store.put(room);
    if (before) announce(this.#audience, before, room, events);
    if (
      before &&
      !equal(
        [before.next, before.members.length, before.screens],
        [room.next, room.members.length, room.screens],
      )
    ) {
      tellPresence(this.#audience, room);
    }
    if (before) this.#bell.changed(before, room);
    await alarmSet;
    return room.seq;
  }

  #context(): RoomContext {
    return {
      games: gamesOnOffer(this.env),
      now: Date.now(),
      chance: seeded(randomText()),
      tableId: (random) => tableId(random, "room"),
      isPresent: (key) => this.#audience.isPresent(key),
    };
  }

  #log(event: string, error: unknown): void {
    logError(event, error);
    workerTally(this.env).error("", event);
  }
}
