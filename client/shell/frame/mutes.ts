import { remembered } from "#client/net/storage.ts";
import type { TableModel } from "#client/tabletop/table-model.ts";
import type { Seat } from "#shared/engine/game.ts";

const MOST_KEPT = 200;

/** The speakers whom this browser does not want to hear, by their table's commitment and their seat. */
const mutes = remembered("mutes", (stored): unknown[] => (Array.isArray(stored) ? stored : []));

function speakerId(commitment: string, seat: Seat | null): string {
  return `${commitment.slice(0, 16)} ${seat}`;
}

export function isMuted(model: TableModel, seat: Seat | null): boolean {
  return mutes.value.includes(speakerId(model.snapshot.peek().commitment, seat));
}

export function setMuted(commitment: string, seat: Seat | null, muted: boolean): void {
  const id = speakerId(commitment, seat);
  const others = mutes.peek().filter((other) => other !== id);
  mutes.value = muted ? [...others, id].slice(-MOST_KEPT) : others;
}
