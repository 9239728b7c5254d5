// What the browser notes of each raid, beside its rows: enough to list it without opening it.
import { signal } from "@preact/signals";
import { readStored, storedNames, writeStored } from "#client/net/storage.ts";
import type { Outcome, Seat } from "#shared/engine/game.ts";
import { isRecord } from "#shared/engine/json.ts";
import type { Position, View } from "#shared/games/raid/shapes.ts";

/** An online table that this browser hosts. */
export interface Shared {
  id: string;
  key: string;
  /** The seats whose moves the host makes. */
  playsFor?: Seat[];
}

export interface SavedRaid {
  /** It stays the same when the raid is shared or taken back. */
  id: string;
  title: string | null;
  /** Only its owner removes it, however old. */
  keep: boolean;
  /** How many of its pairs are children's, where the others are spares. */
  headcount?: number;
  /** The embed that it is played in, or null on the site. */
  place: string | null;
  /** When it began, and when it last changed. */
  started: number;
  changed: number;
  /** The name of its rows, which stand still while it is shared. */
  save: string;
  shared: Shared | null;
  /** The table that it was taken back from, with the last position seen there, until that table is closed. */
  left?: { table: Shared; seen: Position } | null;
  /** The last position seen, at update `seq` of the shared table or else of the save. */
  view: View;
  outcome: Outcome | null;
  seq: number;
}

export const LONGEST_TITLE = 80;

const PREFIX = "raid.saved.";
/** Where storage is blocked or full, a note still lasts as long as the page. */
const unsaved = new Map<string, SavedRaid>();
const changes = signal(0);

export function rereadRaids(): void {
  changes.value = changes.peek() + 1;
}

// A tab that was frozen has missed what the others wrote.
globalThis.addEventListener?.("visibilitychange", rereadRaids);
globalThis.addEventListener?.("storage", ({ key }) => {
  if (key === null || key.includes(PREFIX)) rereadRaids();
});

function read(id: string): SavedRaid | null {
  const stored = unsaved.get(id) ?? readStored(PREFIX + id);
  const isNote = isRecord(stored) && typeof stored.save === "string" && isRecord(stored.view);
  return isNote ? (stored as unknown as SavedRaid) : null;
}

/** Like a signal, it redraws the component that reads it when a raid changes, in any tab. */
export function savedRaid(id: string): SavedRaid | null {
  changes.value;
  return read(id);
}

/** The last to change comes first. It redraws its reader as `savedRaid` does. */
export function savedRaids(): SavedRaid[] {
  changes.value;
  const ids = new Set([...storedNames(PREFIX), ...unsaved.keys()]);
  return [...ids].flatMap((id) => read(id) ?? []).sort((a, b) => b.changed - a.changed);
}

/** Whether a raid's note would outlive the page. */
export function isNoted(id: string): boolean {
  return !unsaved.has(id);
}

export function noteRaid(raid: SavedRaid): void {
  if (writeStored(PREFIX + raid.id, raid)) unsaved.delete(raid.id);
  else unsaved.set(raid.id, raid);
  rereadRaids();
}

/** Does nothing to a raid that has been removed. */
export function amendRaid(id: string, change: Partial<SavedRaid>): void {
  const raid = read(id);
  if (raid) noteRaid({ ...raid, ...change });
}

export function forgetRaid(id: string): void {
  unsaved.delete(id);
  writeStored(PREFIX + id, null);
  rereadRaids();
}
