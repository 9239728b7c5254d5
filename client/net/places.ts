import { readStored, storedNames, writeStored } from "./storage.ts";

type Kind = "table" | "room";

/** Where storage is blocked, a place still lasts as long as the page. */
const unsaved = new Map<string, unknown>();

/** What this browser keeps of a table or a room. Each has its own entry, so two tabs never overwrite one. */
export function readPlace(kind: Kind, id: string): unknown {
  return unsaved.get(`${kind}.${id}`) ?? readStored(`${kind}.${id}`);
}

/** Null forgets it. */
export function writePlace(kind: Kind, id: string, place: object | null): void {
  const name = `${kind}.${id}`;
  if (writeStored(name, place) || !place) unsaved.delete(name);
  else unsaved.set(name, place);
}

export function placeIds(kind: Kind): string[] {
  const prefix = `${kind}.`;
  const names = [...unsaved.keys()].filter((name) => name.startsWith(prefix));
  return [...new Set([...storedNames(prefix), ...names.map((name) => name.slice(prefix.length))])];
}
