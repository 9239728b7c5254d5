import { remembered } from "#client/net/storage.ts";
import { isRecord } from "#shared/engine/json.ts";

const kept = remembered("awaited", (stored) => (isRecord(stored) ? stored : {}));

/** Notes who played in each seat, for the waiting room of their rematch. Only the last is kept. */
export function noteAwaited(table: string, names: (string | null)[]): void {
  kept.value = { [table]: names };
}

export function awaitedAt(table: string, seat: number): string | null {
  const names = kept.value[table];
  return Array.isArray(names) && typeof names[seat] === "string" ? names[seat] : null;
}
