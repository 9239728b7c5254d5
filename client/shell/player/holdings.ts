// Between the browser's storage and a player's belongings.
import * as v from "valibot";
import { loadKeepings } from "#client/games/registry.ts";
import type { Keepings } from "#client/net/merge.ts";
import { readStored, receiveStored, storedNames } from "#client/net/storage.ts";
import { equal } from "#shared/engine/json.ts";
import { type Belongings, keepingOf, type Place, SHELL_KEEPINGS } from "./belongings.ts";

const DAY_MS = 24 * 3600 * 1000;

const held = { id: v.pipe(v.string(), v.regex(/^\w+$/)), key: v.string(), seen: v.number() };
const placeSchema = v.union([
  v.object({
    name: v.pipe(v.string(), v.startsWith("table.")),
    entry: v.object({ ...held, game: v.string() }),
  }),
  v.object({
    name: v.pipe(v.string(), v.startsWith("room.")),
    entry: v.object({ ...held, names: v.pipe(v.array(v.string()), v.nonEmpty()) }),
  }),
]);

export const belongingsSchema = v.object({
  values: v.record(v.string(), v.unknown()),
  places: v.record(v.string(), placeSchema),
});

export async function allKeepings(): Promise<Keepings> {
  return { ...(await loadKeepings()), ...SHELL_KEEPINGS };
}

/** Only what seldom changes travels, so that a turn of play uploads nothing. */
function placeCalled(name: string): Place | null {
  const read = v.safeParse(placeSchema, { name, entry: readStored(name) });
  if (!read.success) return null;
  read.output.entry.seen -= read.output.entry.seen % DAY_MS;
  return read.output;
}

export function isCarried(keepings: Keepings, name: string): boolean {
  return typeof keepingOf(keepings, name) === "function";
}

export function valuesOf(names: string[]): Record<string, unknown> {
  const entries = names.map((name) => [name, readStored(name)]);
  return Object.fromEntries(entries.filter(([, value]) => value !== null));
}

/** What this browser holds. A place that it has forgotten since `base` still belongs to the player. */
export function gather(keepings: Keepings, base: Belongings): Belongings {
  const names = storedNames("");
  const places = names.flatMap((name) => (/^(table|room)\./.test(name) && placeCalled(name)) || []);
  return {
    // A name that this release keeps on the device may be one that another release carries.
    values: {
      ...Object.fromEntries(
        Object.entries(base.values).filter(([name]) => !isCarried(keepings, name)),
      ),
      ...valuesOf(names.filter((name) => isCarried(keepings, name))),
    },
    places: {
      ...base.places,
      ...Object.fromEntries(places.map((place) => [`${place.name} ${place.entry.key}`, place])),
    },
  };
}

function receivePlace({ name, entry }: Place): boolean {
  if (placeCalled(name)) return true;
  return receiveStored(name, "game" in entry ? { ...entry, state: "playing" } : entry);
}

/**
 * Makes the browser hold `next` where it held `mine`. A place that it has had before is not brought
 * back. Says whether there was room for everything.
 */
export function receive(keepings: Keepings, mine: Belongings, next: Belongings): boolean {
  const names = Object.keys({ ...mine.values, ...next.values }).filter(
    (name) => isCarried(keepings, name) && !equal(mine.values[name], next.values[name]),
  );
  const arrivals = Object.entries(next.places).filter(([id]) => !Object.hasOwn(mine.places, id));
  return [
    ...arrivals.map(([, place]) => receivePlace(place)),
    ...names.map((name) => receiveStored(name, next.values[name] ?? null)),
  ].every(Boolean);
}
