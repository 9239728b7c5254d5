import { equal } from "#shared/engine/json.ts";
import type { Language, Notify, Subscription } from "#shared/protocol/commands.ts";
import { LIMITS } from "#shared/protocol/limits.ts";
import type { KeyHash } from "#shared/table/table.ts";

/** One device of one key. */
export interface Subscriber {
  key: KeyHash;
  subscription: Subscription;
  language: Language | null;
}

export function isSameDevice(one: Subscriber, other: Subscriber): boolean {
  return one.subscription.endpoint === other.subscription.endpoint;
}

/** People who share a device are called once. */
export function oneToADevice<Each extends Subscriber>(all: Each[]): Each[] {
  return all.filter((each) => each === all.find((other) => isSameDevice(each, other)));
}

/**
 * The devices that a table or a room may call, each with the owner's `Notes` on it. They are one row,
 * apart from the journal, so that no snapshot, record or replay can hold an endpoint.
 */
export class Subscribers<Notes> {
  readonly #storage: DurableObjectStorage;
  #all: (Subscriber & Partial<Notes>)[] | undefined;

  constructor(storage: DurableObjectStorage) {
    this.#storage = storage;
  }

  get all(): (Subscriber & Partial<Notes>)[] {
    this.#all ??= this.#storage.kv.get<(Subscriber & Partial<Notes>)[]>("subscribers") ?? [];
    return this.#all;
  }

  /** Writes only what has changed. */
  set all(next: (Subscriber & Partial<Notes>)[]) {
    if (equal(next, this.all)) return;
    this.#storage.kv.put("subscribers", next);
    this.#all = next;
  }

  /** Does what a `notify` asks. A key's oldest device makes way for a new one. */
  obey(key: KeyHash, { subscription, endpoint, language }: Notify): void {
    const named = subscription?.endpoint ?? endpoint;
    const isMeant = (each: Subscriber): boolean =>
      each.key === key && (named === undefined || each.subscription.endpoint === named);
    if (!subscription) {
      this.all = this.all.filter((each) => !isMeant(each));
      return;
    }
    const device = { key, subscription, language: language ?? null } as Subscriber & Partial<Notes>;
    if (this.all.some(isMeant)) {
      this.all = this.all.map((each) => (isMeant(each) ? { ...each, ...device } : each));
      return;
    }
    const oldest = this.all.filter((each) => each.key === key).at(-LIMITS.devicesPerKey);
    this.all = [...this.all.filter((each) => each !== oldest), device];
  }

  drop(dead: Subscriber): void {
    this.all = this.all.filter((each) => !isSameDevice(each, dead));
  }

  /** The storage is being deleted, and a push that is still on its way must not write to it. */
  erased(): void {
    this.#all = [];
  }
}
