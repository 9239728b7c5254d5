import { isRecord } from "#shared/engine/json.ts";
import { child, diff } from "#shared/engine/patch.ts";
import { heardBy, type Told } from "#shared/engine/step.ts";
import type { Snapshots, Watcher } from "./snapshot.ts";

/** The operations, as JSON, that lead one field from `before` to `after`. */
interface Written {
  before: unknown;
  after: unknown;
  text: string;
}

type Fields = Record<string, unknown>;

function joined(list: string, more: string): string {
  return list && more ? `${list},${more}` : list || more;
}

function haveSameKeys(before: Fields, after: Fields): boolean {
  const [old, keys] = [Object.keys(before), Object.keys(after)];
  return old.length === keys.length && keys.every((key, index) => key === old[index]);
}

/**
 * One change as each watcher's `update` message. A field of a snapshot or of a view is diffed and
 * encoded once for all who see the very same values in it, so nothing can pass between watchers.
 */
export class Updates {
  readonly #before: Snapshots;
  readonly #after: Snapshots;
  readonly #told: Told[];
  readonly #ofTable = new Map<string, Written>();
  readonly #ofView = new Map<string, Written>();
  /** Null if any event is for some seats only. */
  readonly #events: string | null;

  constructor(before: Snapshots, after: Snapshots, told: Told[]) {
    this.#before = before;
    this.#after = after;
    this.#told = told;
    const isPublic = told.every(({ only, except }) => !only && !except);
    this.#events = isPublic ? JSON.stringify(heardBy(told, null)) : null;
  }

  textFor(watcher: Watcher): string {
    const [before, after] = [this.#before.of(watcher), this.#after.of(watcher)];
    const patch = this.#write({ ...before, seq: after.seq }, { ...after }, "", this.#ofTable);
    const events = this.#events ?? JSON.stringify(heardBy(this.#told, after.you));
    return `{"type":"update","seq":${after.seq},"patch":[${patch}],"events":${events}}`;
  }

  #write(old: Fields, fields: Fields, path: string, known: Map<string, Written>): string {
    let patch = "";
    for (const key in fields) {
      const [before, after] = [old[key], fields[key]];
      if (before === after) continue;
      let written = known.get(key);
      if (!written || written.before !== before || written.after !== after) {
        written = { before, after, text: this.#field(before, after, child(path, key)) };
        known.set(key, written);
      }
      patch = joined(patch, written.text);
    }
    return patch;
  }

  #field(before: unknown, after: unknown, path: string): string {
    if (path === "/view" && isRecord(before) && isRecord(after) && haveSameKeys(before, after)) {
      return this.#write(before, after, path, this.#ofView);
    }
    const patch = diff(before, after, path);
    return patch.length === 0 ? "" : JSON.stringify(patch).slice(1, -1);
  }
}
