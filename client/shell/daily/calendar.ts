import { LISTINGS } from "#client/games/registry.ts";
import type { Listing } from "#client/tabletop/game-client.ts";

/** A date with no time zone, such as `2027-01-31`. Days sort as text. */
export type Day = string;

export const DAY_MS = 86_400_000;

export const dayAt = (ms: number): Day => new Date(ms).toISOString().slice(0, 10);

/** The date on the player's own calendar. */
export function today(): Day {
  return dayAt(Date.now() - new Date().getTimezoneOffset() * 60_000);
}

/** The games take turns. One that the server does not offer gives its day to the next. */
export function listingOn(day: Day, offered: string[] | null): Listing | undefined {
  const rota = LISTINGS.filter(({ daily }) => daily);
  return [...rota, ...rota]
    .slice((Date.parse(day) / DAY_MS) % rota.length)
    .find(({ id }) => offered?.includes(id) ?? true);
}
