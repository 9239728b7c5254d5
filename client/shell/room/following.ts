import { useRef, useState } from "preact/hooks";
import type { Inside, RoomTable } from "#shared/protocol/room.ts";

function seatsAny(table: RoomTable, members: number[]): boolean {
  return table.seats.some(({ member }) => member !== null && members.includes(member));
}

/**
 * The table that a device shows, or null for the room itself. It is taken to each new seat of its
 * own, and with none to each new game, unless it is watching another. A table that is over stays
 * until it is left.
 */
export function useFollowing(
  inside: Inside,
  members: number[],
): [RoomTable | null, (table: RoomTable | null) => void] {
  const [, redraw] = useState(0);
  const shown = useRef<RoomTable | null>(null);
  const met = useRef(new Set<string>());
  const { tables, results } = inside;
  const mark = (table: RoomTable): string => `${table.id} ${seatsAny(table, members)}`;
  const fresh = tables.filter((table) => !met.current.has(mark(table)));
  met.current = new Set(tables.map(mark));

  const running = tables.find(({ id }) => id === shown.current?.id);
  const isOver = results.some(({ table }) => table === shown.current?.id);
  const seated = fresh.findLast((table) => seatsAny(table, members));
  const isBusy = tables.some((table) => seatsAny(table, members));
  const watched = isBusy ? undefined : fresh[0];
  shown.current = seated ?? running ?? watched ?? (isOver ? shown.current : null);
  return [
    shown.current,
    (table) => {
      shown.current = table;
      redraw((count) => count + 1);
    },
  ];
}
