import type { Night } from "#shared/games/raid/league/night.ts";

export const LEAGUE = "/raid/league";
/** The league's own address leads to a night that is under way. This one never does. */
export const NEXT_NIGHT = `${LEAGUE}?next`;

export function nightPath({ id }: Night): string {
  return `${LEAGUE}?night=${id}`;
}

/** `raid` counts from 1. */
export function raidPath(night: Night, raid: number): string {
  return `${nightPath(night)}&raid=${raid}`;
}

export function certificatesPath(night: Night): string {
  return `${nightPath(night)}&certificates`;
}
