import { is } from "valibot";
import { digest } from "#shared/engine/chance.ts";
import type { Game } from "#shared/engine/game.ts";
import { isRecord } from "#shared/engine/json.ts";
import { type Command, commandSchema } from "#shared/protocol/commands.ts";
import { CLOSE, type Failure, fail, NO_KEY } from "#shared/protocol/errors.ts";
import { LIMITS } from "#shared/protocol/limits.ts";
import {
  envelopeSchema,
  helloSchema,
  type Signal,
  signalSchema,
} from "#shared/protocol/messages.ts";
import { type Read, readAs, readJson, tooLarge } from "#shared/protocol/read.ts";
import { isSilent } from "#shared/table/chat.ts";
import type { Answer, Keeper } from "#shared/table/keeper.ts";
import type { Watcher } from "#shared/table/snapshot.ts";
import { belongs, seatOf } from "#shared/table/table.ts";
import { Allowance, RATES } from "./allowance.ts";
import type { Audience } from "./audience.ts";
import type { Doorkeeper, Sender } from "./doorkeeper.ts";
import { dismiss, send } from "./socket.ts";

/** A message is parsed up to this size, so that an oversized command is refused under its `id`. */
const LARGEST_PARSED = 4 * LIMITS.commandBytes;
const ENVELOPE_BYTES = 64;

type Submit = (sender: Sender, command: Command) => Answer | Promise<Answer>;

function isOver(text: string, bytes: number): boolean {
  if (text.length * 3 <= bytes) return false;
  return text.length > bytes || new TextEncoder().encode(text).length > bytes;
}

function readMessage(message: string | ArrayBuffer): Read<Record<string, unknown>> {
  if (typeof message !== "string") return fail("invalid", "A message is JSON text, not binary");
  if (message.length > LARGEST_PARSED) return tooLarge("A message", LIMITS.commandBytes);
  const json = readJson(message);
  if ("error" in json) return json;
  return isRecord(json.value) ? { value: json.value } : fail("invalid", "A message is an object");
}

/** A signal's kind and data are free text, unless the game says what they may be. */
function isFitForStrangers({ signals = {} }: Game, { kind, data }: Omit<Signal, "seat">): boolean {
  const schema = Object.hasOwn(signals, kind) ? signals[kind] : undefined;
  return schema !== undefined && is(schema, data);
}

/** The socket protocol: what each message from a client gets in reply. */
export class Conversation {
  readonly #audience: Audience;
  readonly #doorkeeper: Doorkeeper;
  readonly #submit: Submit;
  readonly #limited: boolean;
  readonly #signals = new Allowance<WebSocket>(RATES.signals);
  readonly #waste = new Allowance<WebSocket>(RATES.waste);

  constructor(audience: Audience, doorkeeper: Doorkeeper, submit: Submit, limited: boolean) {
    this.#doorkeeper = doorkeeper;
    this.#audience = audience;
    this.#submit = submit;
    this.#limited = limited;
  }

  async hear(
    keeper: Keeper,
    socket: WebSocket,
    message: string | ArrayBuffer,
    now: number,
  ): Promise<void> {
    const read = readMessage(message);
    const watcher = this.#audience.watcherOf(socket);
    if (!watcher) {
      this.#greet(keeper, socket, read, now);
      return;
    }
    let useful = false;
    if ("error" in read) send(socket, { type: "error", ...read });
    else if (read.value.type === "command") {
      useful = await this.#command(socket, watcher, read.value, String(message));
    } else if (read.value.type === "signal") {
      useful = this.#signal(keeper, socket, read.value, String(message), now);
    } else {
      send(socket, { type: "error", ...fail("invalid", "type: expected command or signal") });
    }
    if (!useful && this.#limited && !this.#waste.spend(socket, now)) {
      dismiss(socket, CLOSE.tooMuch, fail("slow_down", "This socket has sent too many messages"));
    }
  }

  #greet(keeper: Keeper, socket: WebSocket, read: Read<unknown>, now: number): void {
    const hello = "error" in read ? read : readAs(helloSchema, read.value, "hello");
    if ("error" in hello) {
      dismiss(socket, CLOSE.badHello, hello);
      return;
    }
    const { key, since, limit = Infinity, moves = false } = hello.value;
    const { table } = keeper;
    const watcher = { key: key ? digest(key) : null, moves };
    if (!this.#audience.admit(socket, table, watcher)) return;
    const after = Math.max(since ?? table.seq, table.seq - limit);
    const reader = (belongs(table, watcher.key) && watcher.key) || "spectators";
    if (!this.#doorkeeper.mayRead("history", reader, table.seq - after, now)) {
      dismiss(socket, CLOSE.tooMuch, fail("slow_down", "Too much history has been asked for"));
      return;
    }
    const snapshot = keeper.snapshots.of(watcher);
    send(socket, {
      type: "snapshot",
      snapshot,
      events: keeper.eventsSince(watcher.key, after),
      now,
    });
    this.#audience.tellPresence(table);
  }

  async #command(
    socket: WebSocket,
    { key }: Watcher,
    input: unknown,
    text: string,
  ): Promise<boolean> {
    const envelope = readAs(envelopeSchema, input);
    if ("error" in envelope) {
      send(socket, { type: "error", ...envelope });
      return false;
    }
    const { id } = envelope.value;
    const command = isOver(text, LIMITS.commandBytes + ENVELOPE_BYTES)
      ? tooLarge("A command", LIMITS.commandBytes)
      : readAs(commandSchema, envelope.value.command);
    const refuse = ({ error }: Failure): false => {
      send(socket, { type: "refused", id, error });
      return false;
    };
    if (key === null) return refuse(NO_KEY);
    if ("error" in command) return refuse(command);
    const submitted = this.#submit(
      { key, address: this.#audience.addressOf(socket) },
      command.value,
    );
    // Awaiting an answer that is already there would let a bot's update come before it.
    const answer = submitted instanceof Promise ? await submitted : submitted;
    if ("error" in answer) return refuse(answer);
    send(socket, { type: "done", id, seq: answer.seq });
    return true;
  }

  #signal(keeper: Keeper, socket: WebSocket, input: unknown, text: string, now: number): boolean {
    const signal = isOver(text, LIMITS.signalBytes)
      ? tooLarge("A signal", LIMITS.signalBytes)
      : readAs(signalSchema, input);
    if ("error" in signal) {
      send(socket, { type: "error", ...signal });
      return false;
    }
    const { game, table } = keeper;
    const seat = seatOf(table, this.#audience.watcherOf(socket)?.key ?? null);
    if (seat === null || isSilent(game, table)) return false;
    if (table.listed && !isFitForStrangers(game, signal.value)) return false;
    if (this.#limited && !this.#signals.spend(socket, now)) return false;
    this.#audience.relay({ ...signal.value, seat }, socket);
    return true;
  }
}
