import { myTable } from "#client/net/my-tables.ts";
import type { LobbyTable } from "#shared/protocol/lobby.ts";
import { joinListed, type Seating, stopWaitingAt } from "./play-now.ts";
import { useLobby } from "./use-lobby.ts";

const REFRESH_MS = 15_000;

/**
 * Two people each wait alone if one was away when the other came. The one whose table has the
 * higher id is offered the other's, so that they never swap.
 */
export function useOtherTable(id: string, game: string): LobbyTable | undefined {
  const lobby = useLobby(game, REFRESH_MS);
  const tables = Array.isArray(lobby) ? lobby : [];
  const isAlone = tables.some((table) => table.id === id && table.people.length === 1);
  if (!isAlone) return undefined;
  return tables.find((table) => table.present > 0 && table.id < id && !myTable(table.id));
}

export async function moveTo(other: LobbyTable, from: string): Promise<Seating> {
  const joined = await joinListed(other);
  if (!("error" in joined)) await stopWaitingAt(from);
  return joined;
}
