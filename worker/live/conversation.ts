import type { GenericSchema } from "valibot";
import { digest } from "#shared/engine/chance.ts";
import { isRecord } from "#shared/engine/json.ts";
import { CLOSE, type Failure, fail, NO_KEY } from "#shared/protocol/errors.ts";
import { LIMITS } from "#shared/protocol/limits.ts";
import {
  envelopeSchema,
  type Hello,
  helloSchema,
  lookingSchema,
  type Signal,
  signalSchema,
} from "#shared/protocol/messages.ts";
import { type Read, readAs, readJson, tooLarge } from "#shared/protocol/read.ts";
import type { Answer } from "#shared/table/keeper.ts";
import type { KeyHash } from "#shared/table/table.ts";
import { Allowance, RATES } from "./allowance.ts";
import type { Audience, Door, Listener } from "./audience.ts";
import { dismiss, send } from "./socket.ts";

/** A message is parsed up to this size, so that an oversized command is refused under its `id`. */
const LARGEST_PARSED = 4 * LIMITS.commandBytes;
const ENVELOPE_BYTES = 64;

export interface Sender {
  key: KeyHash;
  /** From `addressOf`. */
  address: string;
}

/** What a table or a room does with its sockets' messages, once they are read and checked. */
export interface Venue<Command> {
  door(): Door;
  commands: GenericSchema<unknown, Command>;
  /** Answers a socket that has been let in. */
  greet(socket: WebSocket, listener: Listener, hello: Hello, now: number): void;
  submit(sender: Sender, command: Command, listener: Listener): Answer | Promise<Answer>;
  /** Someone with this key has just opened or touched their page. */
  looked?(key: KeyHash): void;
  /** A signal as the others are to get it, or null if it is dropped. */
  signal?(listener: Listener, signal: Omit<Signal, "seat">): Signal | null;
  /** Who is there, for the one socket that asks. It is rationed with the messages that come to nothing. */
  rollCall?(now: number): Signal;
}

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

/** The socket protocol: what each message from a client gets in reply. */
export class Conversation<Command> {
  readonly #audience: Audience;
  readonly #venue: Venue<Command>;
  readonly #limited: boolean;
  readonly #signals = new Allowance<WebSocket>(RATES.signals);
  readonly #waste = new Allowance<WebSocket>(RATES.waste);

  constructor(audience: Audience, venue: Venue<Command>, limited: boolean) {
    this.#audience = audience;
    this.#venue = venue;
    this.#limited = limited;
  }

  async hear(socket: WebSocket, message: string | ArrayBuffer, now: number): Promise<void> {
    const read = readMessage(message);
    const watcher = this.#audience.watcherOf(socket);
    if (!watcher) {
      this.#greet(socket, read, now);
      return;
    }
    let useful = false;
    if ("error" in read) send(socket, { type: "error", ...read });
    else if (read.value.type === "command") {
      useful = await this.#command(socket, watcher, read.value, String(message));
    } else if (read.value.type === "signal") {
      useful = this.#signal(socket, watcher, read.value, String(message), now);
    } else if (read.value.type === "rollCall" && this.#venue.rollCall) {
      send(socket, this.#venue.rollCall(now));
    } else if (read.value.type === "looking") {
      const said = readAs(lookingSchema, read.value);
      if ("error" in said) send(socket, { type: "error", ...said });
      else this.#look(socket, watcher, said.value.looking, now);
    } else {
      send(socket, {
        type: "error",
        ...fail("invalid", "type: expected command or signal"),
      });
    }
    if (!useful && this.#limited && !this.#waste.spend(socket, now)) {
      dismiss(socket, CLOSE.tooMuch, fail("slow_down", "This socket has sent too many messages"));
    }
  }

  #greet(socket: WebSocket, read: Read<unknown>, now: number): void {
    const hello = "error" in read ? read : readAs(helloSchema, read.value, "hello");
    if ("error" in hello) {
      dismiss(socket, CLOSE.badHello, hello);
      return;
    }
    const { key, moves = false, looking = true } = hello.value;
    const watcher = { key: key ? digest(key) : null, moves };
    const listener = this.#audience.admit(socket, this.#venue.door(), watcher);
    if (!listener) return;
    this.#venue.greet(socket, listener, hello.value, now);
    if (socket.readyState === WebSocket.OPEN) this.#look(socket, listener, looking, now);
  }

  #look(socket: WebSocket, { key }: Listener, looking: boolean, now: number): void {
    if (key === null) return;
    this.#audience.look(socket, looking, now);
    if (looking) this.#venue.looked?.(key);
  }

  async #command(
    socket: WebSocket,
    listener: Listener,
    input: unknown,
    text: string,
  ): Promise<boolean> {
    const envelope = readAs(envelopeSchema, input);
    if ("error" in envelope) {
      send(socket, { type: "error", ...envelope });
      return false;
    }
    const { key } = listener;
    const { id } = envelope.value;
    const command = isOver(text, LIMITS.commandBytes + ENVELOPE_BYTES)
      ? tooLarge("A command", LIMITS.commandBytes)
      : readAs(this.#venue.commands, envelope.value.command);
    const refuse = ({ error }: Failure): false => {
      send(socket, { type: "refused", id, error });
      return false;
    };
    if (key === null) return refuse(NO_KEY);
    if ("error" in command) return refuse(command);
    const submitted = this.#venue.submit(
      { key, address: this.#audience.addressOf(socket) },
      command.value,
      listener,
    );
    // Awaiting an answer that is already there would let a bot's update come before it.
    const answer = submitted instanceof Promise ? await submitted : submitted;
    if ("error" in answer) return refuse(answer);
    send(socket, { type: "done", id, seq: answer.seq });
    return true;
  }

  #signal(
    socket: WebSocket,
    listener: Listener,
    input: unknown,
    text: string,
    now: number,
  ): boolean {
    const signal = isOver(text, LIMITS.signalBytes)
      ? tooLarge("A signal", LIMITS.signalBytes)
      : readAs(signalSchema, input);
    if ("error" in signal) {
      send(socket, { type: "error", ...signal });
      return false;
    }
    const relayed = this.#venue.signal?.(listener, signal.value);
    if (!relayed || (this.#limited && !this.#signals.spend(socket, now))) return false;
    this.#audience.relay(relayed, socket);
    return true;
  }
}
