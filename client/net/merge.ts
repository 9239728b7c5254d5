// Three-way merges of plain JSON. `base` is what both sides last agreed on, and undefined is "not there".
import { equal, isRecord } from "#shared/engine/json.ts";

/** Settles what both sides have changed, each in its own way. `later` was written last. */
export type Merge = (base: unknown, later: unknown, earlier: unknown) => unknown;

/** How far a stored name travels: to linked devices and into a file, only into a file, or nowhere. */
export type Keeping = Merge | "file" | "device";

/** By stored name. One that ends in a dot stands for all that begin so. */
export type Keepings = Record<string, Keeping>;

/** A change wins over no change, and an edit over a deletion. `how` is asked only about the rest. */
export function merged(how: Merge, base: unknown, later: unknown, earlier: unknown): unknown {
  if (equal(later, earlier) || equal(base, earlier)) return later;
  if (equal(base, later) || later === undefined) return earlier;
  return earlier === undefined ? later : how(base, later, earlier);
}

export const latest: Merge = (_base, later) => later;

function fieldOf(record: unknown, key: string): unknown {
  return isRecord(record) && Object.hasOwn(record, key) ? record[key] : undefined;
}

/** A record, field by field. */
export function byField(how: (key: string) => Merge): Merge {
  return (base, later, earlier) => {
    if (!isRecord(later) || !isRecord(earlier)) return later;
    const entries = Object.keys({ ...later, ...earlier }).map((key) => [
      key,
      merged(how(key), fieldOf(base, key), fieldOf(later, key), fieldOf(earlier, key)),
    ]);
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  };
}

/** Records within records, down to what is no record, where the later stands. */
export const deep: Merge = byField(() => deep);

/** A list whose places have a meaning, such as a first and a second card. */
export function byPlace(how: Merge): Merge {
  return (base, later, earlier) => {
    if (!Array.isArray(later) || !Array.isArray(earlier)) return later;
    const before: unknown[] = Array.isArray(base) ? base : [];
    return later.map((item, place) => merged(how, before[place], item, earlier[place] ?? item));
  };
}

function indexed(list: unknown, idOf: (item: unknown) => unknown): Record<string, unknown> {
  const index: Record<string, unknown> = {};
  for (const item of Array.isArray(list) ? list : []) {
    // Two items under one id are both kept.
    let key = `#${JSON.stringify(idOf(item))}`;
    while (key in index) key += "+";
    index[key] = item;
  }
  return index;
}

/** A list of things that each have an id. It keeps the later side's order, then adds the other's. */
export function byId(idOf: (item: unknown) => unknown, how: Merge): Merge {
  return (base, later, earlier) => {
    if (!Array.isArray(later) || !Array.isArray(earlier)) return later;
    const [before, one, other] = [base, later, earlier].map((list) => indexed(list, idOf));
    return Object.values(byField(() => how)(before, one, other) as object);
  };
}

/** A list in which each value stands for itself. */
export const asSet: Merge = byId((item) => item, latest);

/**
 * A list of things that are made by hand, each with an `id`. Where both sides have changed one, both
 * versions are kept, and one of them under `spareId`.
 */
export function keepingBoth(spareId: (item: unknown) => unknown): Merge {
  const idOf = (item: unknown): unknown => fieldOf(item, "id");
  return (base, later, earlier) => {
    const spares: unknown[] = [];
    const list = byId(idOf, (_base, ...both) => {
      // Not by time, so that merging the same two again makes no third.
      const [kept, other] = both.sort((a, b) => (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1));
      spares.push({ ...(other as object), id: spareId(other) });
      return kept;
    })(base, later, earlier);
    if (!Array.isArray(list)) return list;
    return [...list, ...spares.filter((spare) => !list.some((item) => equal(item, spare)))];
  };
}

function best(pick: (a: number, b: number) => number): Merge {
  const how: Merge = (base, later, earlier) => {
    if (typeof later === "number" && typeof earlier === "number") return pick(later, earlier);
    if (Array.isArray(later)) return asSet(base, later, earlier);
    return isRecord(later) ? byField(() => how)(base, later, earlier) : later || earlier;
  };
  return how;
}

/** For progress, at any depth: the larger number, true over false, and all of both lists. */
export const most: Merge = best(Math.max);

/** The same where a smaller number is better, as with a time or a count of tries. */
export const least: Merge = best(Math.min);
