import { equal, isRecord } from "./json.ts";

/**
 * The part of RFC 6902 that `diff` writes. The libraries' diffs take quadratic time on arrays and
 * their `apply` changes its input; here a diff is on every move's path, and old values are kept.
 */
export type Operation =
  { op: "add" | "replace"; path: string; value: unknown } | { op: "remove"; path: string };
export type Patch = Operation[];

/** Roughly what one operation costs in bytes, apart from its path and value. */
const OPERATION_BYTES = 36;

/** `path` is where both values lie in what the patch is for. */
export function diff(before: unknown, after: unknown, path = ""): Patch {
  const patch: Patch = [];
  compare(before, after, path, patch);
  return patch;
}

function compare(before: unknown, after: unknown, path: string, patch: Patch): void {
  if (before === after) return;
  const start = patch.length;
  if (Array.isArray(before) && Array.isArray(after)) compareLists(before, after, path, patch);
  else if (isRecord(before) && isRecord(after)) compareRecords(before, after, path, patch);
  else patch.push({ op: "replace", path, value: after });

  const added = patch.length - start;
  if (added < 2 || path === "") return;
  const saved = (added - 1) * (OPERATION_BYTES + path.length);
  if (spareBytes(after, saved) > 0)
    patch.splice(start, added, { op: "replace", path, value: after });
}

/** What is left of a budget after writing a value. It stops counting once the budget is spent. */
function spareBytes(value: unknown, budget: number): number {
  if (typeof value === "string") return budget - value.length - 3;
  if (typeof value !== "object" || value === null) return budget - 4;
  let spare = budget - 2;
  if (Array.isArray(value)) {
    for (let index = 0; index < value.length && spare > 0; index++) {
      spare = spareBytes(value[index], spare);
    }
    return spare;
  }
  for (const key in value) {
    if (spare <= 0) break;
    spare = spareBytes(value[key as keyof object], spare - key.length - 3);
  }
  return spare;
}

function compareRecords(
  before: Record<string, unknown>,
  after: Record<string, unknown>,
  path: string,
  patch: Patch,
): void {
  let unmatched = 0;
  for (const _ in before) unmatched++;
  for (const key in after) {
    const value = after[key];
    const old = before[key];
    if (old === value) unmatched--;
    else if (Object.hasOwn(before, key)) {
      unmatched--;
      compare(old, value, child(path, key), patch);
    } else patch.push({ op: "add", path: child(path, key), value });
  }
  if (unmatched === 0) return;
  for (const key in before) {
    if (!Object.hasOwn(after, key)) patch.push({ op: "remove", path: child(path, key) });
  }
}

/** Leaves out the common tail, so that a card taken from the middle of a hand is one operation. */
function compareLists(before: unknown[], after: unknown[], path: string, patch: Patch): void {
  let beforeEnd = before.length;
  let afterEnd = after.length;
  if (beforeEnd !== afterEnd) {
    while (beforeEnd > 0 && afterEnd > 0 && equal(before[beforeEnd - 1], after[afterEnd - 1])) {
      beforeEnd--;
      afterEnd--;
    }
  }
  const common = Math.min(beforeEnd, afterEnd);
  for (let index = 0; index < common; index++) {
    if (before[index] === after[index]) continue;
    compare(before[index], after[index], child(path, index), patch);
  }
  for (let index = beforeEnd - 1; index >= common; index--) {
    patch.push({ op: "remove", path: child(path, index) });
  }
  for (let index = common; index < afterEnd; index++) {
    patch.push({ op: "add", path: child(path, index), value: after[index] });
  }
}

/** `join` gives a flat string. One that `+` has made sends V8's `JSON.stringify` down its slow path. */
export function child(path: string, key: string | number): string {
  const plain = typeof key === "number" || (!key.includes("~") && !key.includes("/"));
  return [path, plain ? key : key.replaceAll("~", "~0").replaceAll("/", "~1")].join("/");
}

/** The patched value. The old one is left as it was, and shares what did not change. */
export function applyPatch<T>(value: T, patch: Patch): T {
  // A record is copied once, and that copy then takes the patch's other operations.
  const copies = new Set<unknown>();
  let result: unknown = value;
  for (const operation of patch) {
    result = applyAt(result, operation.path.split("/").slice(1), operation, copies);
  }
  return result as T;
}

function applyAt(
  target: unknown,
  keys: string[],
  operation: Operation,
  copies: Set<unknown>,
): unknown {
  const escaped = keys.shift();
  if (escaped === undefined) return operation.op === "remove" ? null : operation.value;
  const key = escaped.includes("~") ? escaped.replaceAll("~1", "/").replaceAll("~0", "~") : escaped;
  const here = keys.length === 0;
  if (Array.isArray(target)) {
    const index = Number(key);
    if (here && operation.op === "remove") return target.toSpliced(index, 1);
    if (here && operation.op === "add") return target.toSpliced(index, 0, operation.value);
    return target.with(index, applyAt(target[index], keys, operation, copies));
  }
  if (!isRecord(target) || key === "__proto__")
    throw new Error(`The patch does not fit at ${operation.path}`);
  if (here && operation.op === "remove") {
    const { [key]: _removed, ...rest } = target;
    return rest;
  }
  const copy = copies.has(target) ? target : { ...target };
  copies.add(copy);
  copy[key] = applyAt(target[key], keys, operation, copies);
  return copy;
}
