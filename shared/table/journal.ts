import { applyPatch, diff, type Patch } from "#shared/engine/patch.ts";
import type { Told } from "#shared/engine/step.ts";
import { FORMAT, inTodaysFormat } from "./formats.ts";
import type { Action, Change, State, Table } from "./table.ts";

/** Waking applies fewer patches than this, however long the game. */
export const CHECKPOINT_EVERY = 16;
const ENTRIES_A_READ = 64;

/** One accepted command. Its patches hold secrets, and never reach a live client. */
export interface Entry {
  seq: number;
  action: Action;
  told: Told[];
  /** To the game's state. */
  patch: Patch;
  /** To the rest of the table. */
  tablePatch: Patch;
}

/** A whole table, less its options. The entries after it are in the same format. */
export interface Checkpoint {
  format: number;
  table: unknown;
  state: unknown;
}

/** What one write stores. The options come along only when they have changed. */
export interface Row {
  entry: Entry;
  checkpoint: Checkpoint | null;
  options: object | null;
}

/** A checkpoint, and the entries that follow it. */
export interface Tail {
  checkpoint: Checkpoint;
  entries: Entry[];
}

/** Where a table is kept: SQLite in a Durable Object, or a list in the browser. */
export interface Journal {
  /** Stores all of the row, or throws and stores none of it. */
  append(row: Row): void;
  options(): object;
  /** From the last checkpoint at or before `seq` up to `seq`, or null if that is not stored. */
  tail(seq: number): Tail | null;
  /** The entries after `after`, up to and including `upTo`. */
  entries(after: number, upTo: number): Entry[];
  /** About how much is stored. */
  bytes(): number;
}

/** Any number of entries, of which only a few are in memory at a time. */
export function* entriesOf(journal: Journal, after: number, upTo: number): Generator<Entry> {
  for (let read = after; read < upTo; read += ENTRIES_A_READ) {
    const last = Math.min(upTo, read + ENTRIES_A_READ);
    yield* journal.entries(read, last);
  }
}

export function withoutOptions(state: State | null): unknown {
  return state && { ...state, options: null };
}

export function withOptions(state: unknown, options: object): State {
  return { ...(state as object), options };
}

function shell(table: Table): unknown {
  return { ...table, options: null, state: null };
}

export function checkpointOf(table: Table): Checkpoint {
  return { format: FORMAT, table: shell(table), state: withoutOptions(table.state) };
}

export function rowOf(before: Table | null, { table, action, told }: Change, whole = false): Row {
  const entry: Entry = {
    seq: table.seq,
    action,
    told,
    patch:
      before && before.state !== table.state
        ? diff(withoutOptions(before.state), withoutOptions(table.state))
        : [],
    tablePatch: before ? diff(shell(before), shell(table)) : [],
  };
  const due = whole || table.seq % CHECKPOINT_EVERY === 0;
  return {
    entry,
    checkpoint: due ? checkpointOf(table) : null,
    options: before?.options === table.options ? null : table.options,
  };
}

/** The table as it stood at `seq`, from patches alone: no rule runs, so no release can alter it. */
export function restore(
  journal: Journal,
  seq: number,
  options?: object,
): { table: Table; format: number } | null {
  const found = journal.tail(seq);
  if (!found) return null;
  const { checkpoint, entries } = found;
  const { format } = checkpoint;
  const table = applyPatch(
    checkpoint.table,
    entries.flatMap(({ tablePatch }) => tablePatch),
  );
  const state = applyPatch(
    checkpoint.state,
    entries.flatMap(({ patch }) => patch),
  );
  const shared = options ?? journal.options();
  const whole = { options: shared, state: state ? withOptions(state, shared) : null };
  return { table: inTodaysFormat({ ...(table as Table), ...whole }, format), format };
}

/** A journal in memory. */
export class RowList implements Journal {
  readonly rows: Row[];
  #measured = { rows: 0, bytes: 0 };

  constructor(rows: Row[] = []) {
    this.rows = rows;
  }

  append(row: Row): void {
    this.rows.push(row);
  }

  options(): object {
    return this.rows.findLast((row) => row.options)?.options ?? {};
  }

  tail(seq: number): Tail | null {
    const row = this.rows.findLast(({ entry, checkpoint }) => checkpoint && entry.seq <= seq);
    return row?.checkpoint
      ? { checkpoint: row.checkpoint, entries: this.entries(row.entry.seq, seq) }
      : null;
  }

  entries(after: number, upTo: number): Entry[] {
    return this.rows.slice(after + 1, upTo + 1).map(({ entry }) => entry);
  }

  bytes(): number {
    const added = JSON.stringify(this.rows.slice(this.#measured.rows)).length;
    this.#measured = { rows: this.rows.length, bytes: this.#measured.bytes + added };
    return this.#measured.bytes;
  }
}
