// The league, as this browser keeps it. Each change starts from what is stored, so that two tabs agree.
import { signal, untracked } from "@preact/signals";
import * as v from "valibot";
import { noteWorthKeeping } from "#client/net/lasting.ts";
import { readStored, storedNames, writeStored } from "#client/net/storage.ts";
import { equal } from "#shared/engine/json.ts";
import { DEALS } from "#shared/games/raid/league/dealing.ts";
import { type Night, night } from "#shared/games/raid/league/night.ts";
import { child } from "#shared/games/raid/league/roster.ts";
import { MODES, options } from "#shared/games/raid/options.ts";
import type { Standing } from "#shared/games/raid/standing.ts";

const PREFIX = "league.";
const NIGHT = "night.";

/** Where storage is blocked or full, a change still lasts as long as the page. */
const unsaved = new Map<string, unknown>();
const changes = signal(0);

function reread(): void {
  changes.value = changes.peek() + 1;
}

// A tab that was frozen has missed what the others wrote.
globalThis.addEventListener?.("visibilitychange", reread);
globalThis.addEventListener?.("storage", ({ key }) => {
  if (key === null || key.includes(PREFIX)) reread();
});

/** Redraws the component that calls it whenever anything is stored, in any tab. */
function read(name: string): unknown {
  changes.value;
  return unsaved.has(name) ? unsaved.get(name) : readStored(PREFIX + name);
}

function write(name: string, value: unknown): void {
  if (writeStored(PREFIX + name, value)) unsaved.delete(name);
  else unsaved.set(name, value);
  noteWorthKeeping();
  reread();
}

export function isAllSaved(): boolean {
  changes.value;
  return unsaved.size === 0;
}

interface Kept<T> {
  readonly value: T;
  change(edit: (before: T) => T): void;
}

function kept<T>(name: string, schema: v.GenericSchema<unknown, T>, blank: T): Kept<T> {
  const current = (): T => v.parse(v.fallback(schema, blank), read(name));
  return {
    get value(): T {
      return current();
    },
    change: (edit) => write(name, edit(untracked(current))),
  };
}

/** One child who cannot be read must not take the others with them. */
const children = v.pipe(
  v.array(v.unknown()),
  v.transform((all) => all.filter((each) => v.is(child, each))),
);

export const roster = kept("roster", children, []);

const planSchema = v.object({
  title: v.string(),
  boss: options.entries.boss,
  mode: v.picklist(MODES),
  ignoreText: v.boolean(),
  weakness: v.boolean(),
  deal: v.picklist(DEALS),
  where: v.picklist(["device", "room"]),
});

export type Plan = v.InferOutput<typeof planSchema>;

/** How the next night is to be played. It starts as the last was. */
export const plan = kept<Plan>("plan", planSchema, {
  title: "",
  boss: "drednaw",
  mode: "light",
  ignoreText: false,
  weakness: false,
  deal: "even",
  where: "device",
});

/** The organiser's own teams, which hold for as long as the same `field` is to be dealt. */
export const teams = kept(
  "teams",
  v.object({ field: v.string(), raids: v.array(v.array(v.string())) }),
  { field: "", raids: [] },
);

export function nightCalled(id: string): Night | null {
  const found = v.safeParse(night, read(NIGHT + id));
  return found.success ? found.output : null;
}

/** The latest first. */
export function nights(): Night[] {
  changes.value;
  const names = new Set([...storedNames(PREFIX), ...unsaved.keys()]);
  return [...names]
    .flatMap((name) => (name.startsWith(NIGHT) && nightCalled(name.slice(NIGHT.length))) || [])
    .sort((a, b) => b.at - a.at);
}

export function keepNight(night: Night): void {
  write(NIGHT + night.id, night);
}

export function forgetNight({ id }: Night): void {
  write(NIGHT + id, null);
}

export function noteStanding(nightId: string, raidId: string, standing: Standing): void {
  const before = untracked(() => nightCalled(nightId));
  if (!before) return;
  const raids = before.raids.map((raid) => (raid.id === raidId ? { ...raid, standing } : raid));
  if (!equal(raids, before.raids)) keepNight({ ...before, raids });
}
