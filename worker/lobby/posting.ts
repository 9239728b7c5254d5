import { digest } from "#shared/engine/chance.ts";
import type { LobbyTable } from "#shared/protocol/lobby.ts";

export const PLACES = {
  /** The tables of one address that everyone sees, in one game's lobby. */
  anAddress: 5,
  /** The address itself sees this many, if someone is at each: a club finds all its own. */
  aClub: 40,
  shown: 100,
  kept: 300,
} as const;

/** What the lobby holds of one open table. */
export interface Posting {
  table: LobbyTable;
  /** From `originOf`. */
  origin: string;
  /** Whether it would seat someone who asks to play now. The table has the last word. */
  welcoming: boolean;
}

/** What a table tells its lobby. News can overtake news, and the higher `stamp` stands. */
export interface News {
  id: string;
  stamp: number;
  /** Null once the table is not open. */
  posting: Posting | null;
}

/** 16 bits: enough to tell a lobby's hosts apart, and shared by some 65,000 IPv4 addresses. */
export function originOf(game: string, address: string): string {
  return digest(`${game} ${address}`).slice(0, 4);
}

function isAttended({ table, welcoming }: Posting): boolean {
  return table.present > 0 || welcoming;
}

function standing(posting: Posting): number {
  if (isAttended(posting)) return 0;
  return posting.table.people.length > 0 ? 1 : 2;
}

/** Tables with someone present, then those whose people are away, then empty ones. Ties keep their order. */
export function ranked(postings: readonly Posting[]): Posting[] {
  return postings.toSorted((a, b) => standing(a) - standing(b));
}

/** Those of a ranked list that are within their address's places. */
export function withinPlaces(postings: Posting[], isOwn: (origin: string) => boolean): Posting[] {
  const held = new Map<string, number>();
  return postings.filter((posting) => {
    const { origin } = posting;
    const place = (held.get(origin) ?? 0) + 1;
    held.set(origin, place);
    return place <= (isOwn(origin) && isAttended(posting) ? PLACES.aClub : PLACES.anAddress);
  });
}
