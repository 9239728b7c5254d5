import { useEffect, useState } from "preact/hooks";
import type { TableModel } from "#client/tabletop/table-model.ts";
import { useWakeLock } from "#client/ui/wake-lock.ts";

/** A game whose clock gives longer than this, or in which nothing has happened for as long, is slow. */
const LIVE_SECONDS = 15 * 60;

/** Whether `seq` has changed lately. */
export function useIsLively(seq: number): boolean {
  const [stalledAt, setStalledAt] = useState<number | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setStalledAt(seq), LIVE_SECONDS * 1000);
    return () => clearTimeout(timer);
  }, [seq]);
  return stalledAt !== seq;
}

export function isSlow({ snapshot }: TableModel): boolean {
  return (snapshot.value.clock?.seconds ?? 0) > LIVE_SECONDS;
}

/** Keeps the screen awake during a live game. */
export function useAwake(model: TableModel): void {
  const { status, seq } = model.snapshot.value;
  const isLively = useIsLively(seq);
  useWakeLock(status === "playing" && !isSlow(model) && isLively);
}
