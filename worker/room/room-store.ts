import { ROOM_FORMAT, type Room } from "#shared/room/room.ts";
import { type Env, lifetimeMs, roomLifetimeMs } from "../env.ts";
import { Alarm } from "../live/alarm.ts";

interface Stored {
  format: number;
  /** Apart from the room, so that one in a format that is not known here still expires. */
  expiry: number;
  room: string;
}

/** A room is never replayed, so it has no journal: each change writes the whole of it, as one row. */
export class RoomStore {
  readonly #storage: DurableObjectStorage;
  readonly #env: Env;
  readonly #alarm: Alarm;
  #room: Room | null = null;

  constructor(storage: DurableObjectStorage, env: Env) {
    this.#storage = storage;
    this.#env = env;
    this.#alarm = new Alarm(storage);
  }

  get room(): Room | null {
    const stored = this.#room ? undefined : this.#storage.kv.get<Stored>("room");
    if (stored && stored.format !== ROOM_FORMAT) {
      throw new Error(`This room is in format ${stored.format}, and only ${ROOM_FORMAT} is known`);
    }
    if (stored) this.#room = JSON.parse(stored.room);
    return this.#room;
  }

  opened(): Room {
    if (!this.room) throw new Error("The room is not open");
    return this.room;
  }

  /** One that nobody is in lasts only as long as a table that never started. */
  expiry({ touched, members }: Room): number {
    return (
      touched + (members.length > 0 ? roomLifetimeMs(this.#env) : lifetimeMs(this.#env, false))
    );
  }

  /** The row is written, or this throws, before it returns. What it returns is the alarm being set. */
  put(room: Room): Promise<void> {
    const stored: Stored = {
      format: ROOM_FORMAT,
      expiry: this.expiry(room),
      room: JSON.stringify(room),
    };
    this.#storage.kv.put("room", stored);
    this.#room = room;
    return this.#alarm.ringBy(stored.expiry, room.touched);
  }

  /** Whether the room has time left, in which case the alarm is set again. */
  async outlivesAlarm(): Promise<boolean> {
    this.#alarm.rang();
    const stored = this.#storage.kv.get<Stored>("room");
    // Today's setting counts, for a room that can be read.
    const expiry =
      stored?.format === ROOM_FORMAT ? this.expiry(this.opened()) : (stored?.expiry ?? 0);
    if (Date.now() >= expiry) return false;
    await this.#alarm.ringBy(expiry, Date.now());
    return true;
  }

  async erase(): Promise<void> {
    this.#room = null;
    await this.#storage.deleteAll();
    this.#alarm.rang();
  }
}
