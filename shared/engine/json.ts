export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A deep copy of plain JSON: several times quicker than `structuredClone` on small objects. */
export function copy<T>(value: T): T {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(copy) as T;
  const result = { ...value };
  for (const key in result) {
    const item = result[key];
    if (typeof item === "object" && item !== null) result[key] = copy(item);
  }
  return result;
}

/** A deep copy of a state or a view that shares its `options`, which never change. */
export function copyState<T extends { readonly options: object }>(state: T): T {
  return Object.assign(copy({ ...state, options: null }), { options: state.options }) as T;
}

/** Equality of plain JSON, whatever the order of keys. */
export function equal(left: unknown, right: unknown): boolean {
  if (left === right) return true;
  if (Array.isArray(left)) {
    return (
      Array.isArray(right) &&
      left.length === right.length &&
      left.every((item, index) => equal(item, right[index]))
    );
  }
  if (!isRecord(left) || !isRecord(right)) return false;
  const keys = Object.keys(left);
  return (
    keys.length === Object.keys(right).length &&
    keys.every((key) => Object.hasOwn(right, key) && equal(left[key], right[key]))
  );
}

/**
 * A value equal to `after` in which every part that has not changed is `before`'s own, so that a
 * later comparison stops there at once. Neither is changed.
 */
export function reuse<T>(before: unknown, after: T): T {
  if (before === after || typeof after !== "object" || after === null) return after;
  if (Array.isArray(after)) return Array.isArray(before) ? (reuseList(before, after) as T) : after;
  return isRecord(before) ? (reuseRecord(before, after as Record<string, unknown>) as T) : after;
}

function reuseList(before: unknown[], after: unknown[]): unknown[] {
  let first = 0;
  let item: unknown;
  for (; first < after.length; first++) {
    item = reuse(before[first], after[first]);
    if (item !== before[first]) break;
  }
  if (first === after.length && first === before.length) return before;
  return after.map((value, index) => {
    if (index > first) return reuse(before[index], value);
    return index === first ? item : before[index];
  });
}

function reuseRecord(
  before: Record<string, unknown>,
  after: Record<string, unknown>,
): Record<string, unknown> {
  let unmatched = 0;
  for (const _ in before) unmatched++;
  // Most records have not changed, so none is copied until a field of it has.
  let result: Record<string, unknown> | null = null;
  for (const key in after) {
    const old = before[key];
    const value = after[key];
    const item = old === value ? old : reuse(old, value);
    unmatched--;
    if (item !== old) result ??= reuseUpTo(key, before, after);
    if (result && item !== value) result[key] = item;
  }
  return result ?? (unmatched === 0 ? before : reuseUpTo(null, before, after));
}

/** A copy of `after` that takes from `before` each field ahead of `changed`. */
function reuseUpTo(
  changed: string | null,
  before: Record<string, unknown>,
  after: Record<string, unknown>,
): Record<string, unknown> {
  const result = { ...after };
  for (const key in after) {
    if (key === changed) break;
    if (typeof after[key] === "object") result[key] = before[key];
  }
  return result;
}
