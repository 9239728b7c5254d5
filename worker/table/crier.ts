import type { Notify } from "#shared/protocol/commands.ts";
import type { CallKind } from "#shared/protocol/push.ts";
import { callOf, hasTimedOut, reminderTime, wantOf } from "#shared/table/calls.ts";
import { type KeyHash, seatKeptFor, type Table } from "#shared/table/table.ts";
import type { Env } from "../env.ts";
import type { Audience } from "../live/audience.ts";
import { sendPush } from "../push/send.ts";
import { isSameDevice, oneToADevice, type Subscriber, Subscribers } from "../push/subscribers.ts";

/** The waits before each further try, unless the service asks for longer. */
const RETRY_MS = [30_000, 5 * 60_000, 30 * 60_000];
/** A room has just called its players, or shown them the table: they have this long to come. */
const ARRIVAL_MS = 60_000;

interface Owed {
  kind: CallKind;
  due: number;
  tries: number;
}

interface Notes {
  /** A call that waits for a look to lapse, or for another try. */
  owed: Owed | null;
  /** The last call, until the player shows that they know. It is not made twice. */
  unanswered: CallKind | null;
  /** The time of the last reminder that was dealt with. */
  reminded: number;
}

type Device = Subscriber & Partial<Notes>;

interface Owner {
  /** Sets the alarm again. */
  wake(): void;
  failed(error: unknown): void;
}

function isStillSo(table: Table, key: KeyHash, kind: CallKind): boolean {
  return wantOf(table, key) === (kind === "deadline" ? "turn" : kind);
}

/** A decision has been made. A turn that has yet to be called may go on, but nothing else is owed. */
function answered(device: Device): Device {
  const isStale = device.unanswered || device.owed?.kind === "deadline";
  return isStale ? { ...device, owed: null, unanswered: null } : device;
}

/** Calls a table's players by Web Push. Nothing waits for it, and it throws at no move. */
export class Crier {
  readonly #context: DurableObjectState;
  readonly #env: Env;
  readonly #audience: Audience;
  readonly #owner: Owner;
  readonly #devices: Subscribers<Notes>;
  #quietUntil = 0;
  #acting: KeyHash | null = null;

  constructor(context: DurableObjectState, env: Env, audience: Audience, owner: Owner) {
    this.#context = context;
    this.#env = env;
    this.#audience = audience;
    this.#owner = owner;
    this.#devices = new Subscribers(context.storage);
  }

  notify(key: KeyHash, command: Notify): void {
    this.#devices.obey(key, command);
  }

  /** Takes the devices of a room's members, for a table that it has just made. */
  inherit(subscribers: Subscriber[]): void {
    if (subscribers.length === 0) return;
    this.#devices.all = subscribers;
    this.#quietUntil = Date.now() + ARRIVAL_MS;
  }

  /** Runs a key's command. Nobody is called about a start or a rematch of their own making. */
  during<Answer>(key: KeyHash, submit: () => Answer): Answer {
    this.#acting = key;
    try {
      return submit();
    } finally {
      this.#acting = null;
    }
  }

  changed(before: Table, after: Table): void {
    const heed = (device: Device): Device => {
      const { key } = device;
      const isOwnDoing = key === this.#acting;
      const now = isOwnDoing || hasTimedOut(before, after, key) ? answered(device) : device;
      const kind = wantOf(after, key);
      const isNew = kind !== wantOf(before, key) && kind !== now.unanswered;
      if (!kind || !isNew || (isOwnDoing && kind !== "turn")) return now;
      const due = Math.max(this.#audience.looksUntil(key), this.#quietUntil);
      return { ...now, owed: { kind, due, tries: 0 } };
    };
    this.#settle(after, (all) =>
      all.filter(({ key }) => seatKeptFor(after, key) !== null).map(heed),
    );
  }

  /** The player has opened or touched the table, and so knows how it stands. */
  seen(table: Table, key: KeyHash): void {
    const isNews = ({ owed, unanswered }: Device): boolean =>
      Boolean(unanswered || (owed && isStillSo(table, key, owed.kind)));
    this.#settle(table, (all) =>
      all.map((each) =>
        each.key === key && isNews(each) ? { ...each, owed: null, unanswered: null } : each,
      ),
    );
  }

  rang(table: Table): void {
    this.#settle(table, (all) => all);
  }

  /** When there is next a call to make. */
  nextDue(table: Table): number {
    return Math.min(
      ...this.#devices.all.map((device) => this.#next(table, device)?.due ?? Infinity),
    );
  }

  erased(): void {
    this.#devices.erased();
  }

  #next(table: Table, { key, owed, reminded }: Device): Owed | null {
    if (owed && isStillSo(table, key, owed.kind)) return owed;
    const due = reminderTime(table, key);
    return due === null || due === reminded ? null : { kind: "deadline", due, tries: 0 };
  }

  /** Stores a change and what is due after it, as one row, and only then sends: no call goes twice. */
  #settle(table: Table, change: (all: Device[]) => Device[]): void {
    try {
      const now = Date.now();
      const leaving: (Device & Owed)[] = [];
      this.#devices.all = change(this.#devices.all).map((device) => {
        const next = this.#next(table, device);
        if (!next || next.due > now) return device;
        const reminder = reminderTime(table, device.key) ?? Infinity;
        const dealt = reminder <= now ? { ...device, reminded: reminder } : device;
        const due = this.#audience.looksUntil(device.key);
        if (due > now) return { ...dealt, owed: { ...next, due } };
        leaving.push({ ...device, ...next });
        return { ...dealt, owed: null, unanswered: wantOf(table, device.key) };
      });
      for (const call of oneToADevice(leaving)) {
        this.#context.waitUntil(this.#send(table, call).catch(this.#owner.failed));
      }
    } catch (error) {
      this.#owner.failed(error);
    }
  }

  async #send(table: Table, call: Device & Owed): Promise<void> {
    const { key, kind, tries, subscription, language } = call;
    // The move's own updates and answer leave first.
    await scheduler.wait(0);
    const delivery = await sendPush(this.#env, subscription, {
      ...callOf(table, key, kind),
      language,
    });
    if (delivery.fate === "dead") this.#devices.drop(call);
    if ("why" in delivery) this.#owner.failed(delivery.why);
    const wait = RETRY_MS[tries];
    if (delivery.fate !== "later" || wait === undefined) return;
    const owed = { kind, due: Date.now() + Math.max(wait, delivery.waitMs), tries: tries + 1 };
    this.#devices.all = this.#devices.all.map((each) =>
      each.key === key && isSameDevice(each, call) && each.unanswered ? { ...each, owed } : each,
    );
    this.#owner.wake();
  }
}
