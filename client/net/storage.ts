import { effect, type Signal, signal } from "@preact/signals";

const PREFIX = "tablee.";

/** Goes up whenever this page writes a name, or hears that another tab or device has. */
export const storedChanges = signal(0);

function noteChange(): void {
  storedChanges.value = storedChanges.peek() + 1;
}

globalThis.addEventListener?.("storage", noteChange);

/** Null if nothing is there, or storage is blocked, as it may be in a frame. */
export function readStored(name: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name) ?? "null");
  } catch {
    return null;
  }
}

/** Says whether the value was kept. Null removes it. */
export function writeStored(name: string, value: unknown): boolean {
  try {
    if (value === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    return false;
  }
  noteChange();
  return true;
}

/** Writes what has come from elsewhere, and tells this page as another tab's write would. */
export function receiveStored(name: string, value: unknown): boolean {
  const isKept = writeStored(name, value);
  globalThis.dispatchEvent?.(Object.assign(new Event("storage"), { key: PREFIX + name }));
  return isKept;
}

/** The names stored under a prefix, without it. */
export function storedNames(prefix: string): string[] {
  try {
    const names = Object.keys(localStorage).filter((name) => name.startsWith(PREFIX + prefix));
    return names.map((name) => name.slice(PREFIX.length + prefix.length));
  } catch {
    return [];
  }
}

let remembering = true;

/** From now on, a change to a remembered signal lasts only as long as the page. */
export function stopRemembering(): void {
  remembering = false;
}

/**
 * A signal that the browser remembers. `read` turns whatever was stored, or null, into a value.
 * It `follows` other tabs and devices, so that its next change does not undo theirs.
 */
export function remembered<T>(
  name: string,
  read: (stored: unknown) => T,
  follows = true,
): Signal<T> {
  const kept = signal(read(readStored(name)));
  let written = kept.peek();
  effect(() => {
    if (kept.value === written || !remembering) return;
    written = kept.value;
    writeStored(name, written);
  });
  globalThis.addEventListener?.("storage", ({ key }) => {
    if (key !== PREFIX + name || !follows || !remembering) return;
    written = read(readStored(name));
    kept.value = written;
  });
  return kept;
}

/** A remembered choice among a few values. The first is the default. */
export function rememberedChoice<const T>(
  name: string,
  values: readonly [T, ...T[]],
  follows = true,
): Signal<T> {
  return remembered(
    name,
    (stored) => values.find((value) => value === stored) ?? values[0],
    follows,
  );
}
