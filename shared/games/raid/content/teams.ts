import { at } from "#shared/engine/list.ts";
import type { CardId, CardRef } from "./cards.ts";

/** The Active Pokémon, then the benched one. */
export type Duo = [CardId, CardId];

/** A twin team is two copies of one of these. */
export const TWINS = ["thievul", "drednaw", "stonjourner"] as const satisfies CardId[];

export const MIXED_TEAMS = {
  wall: ["bastortoise", "glimmerfly"],
  furnace: ["magmabull", "coralhorse"],
  storm: ["stormray", "pebblesnail"],
  grudge: ["grudgeboar", "duskbat"],
  grove: ["bloomstag", "sproutle"],
  pack: ["howlfrost", "dozowl"],
  shadow: ["mindsquid", "shadefox"],
  relay: ["tinscarab", "puddlehop"],
} satisfies Record<string, Duo>;
export type TeamId = keyof typeof MIXED_TEAMS;

/** The level that any four mixed teams give. */
export const MIXED_LEVEL = 2;

/** Each pair has its own two, so that no creature comes twice. */
const OFFERS: TeamId[][] = [
  ["wall", "furnace"],
  ["storm", "grudge"],
  ["grove", "pack"],
  ["shadow", "relay"],
];

export function teamOf([active, benched]: readonly CardRef[]): TeamId | undefined {
  return OFFERS.flat().find(
    (id) => MIXED_TEAMS[id][0] === active && MIXED_TEAMS[id][1] === benched,
  );
}

export function readyMade({ mixedTeams }: { mixedTeams: boolean }, pair: number): Duo[] {
  if (!mixedTeams) return TWINS.map((id) => [id, id]);
  return at(OFFERS, pair).map((id) => [...MIXED_TEAMS[id]]);
}
