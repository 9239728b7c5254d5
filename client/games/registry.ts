import type { Keepings } from "#client/net/merge.ts";
import type { Badge } from "#client/tabletop/badge.ts";
import type { Listing } from "#client/tabletop/game-client.ts";
import { listing as aelwyn } from "./aelwyn/listing.tsx";
import { listing as harmone } from "./harmone/listing.tsx";
import { listing as quidditch } from "./hogwarts/quidditch/listing.tsx";
import { listing as voldemort } from "./hogwarts/voldemort/listing.tsx";
import { listing as hogwarts } from "./hogwarts/year/listing.tsx";
import { listing as raid } from "./raid/listing.tsx";
import { listing as spellMaster } from "./spell-master/listing.tsx";

export const LISTINGS: readonly Listing[] = [
  raid,
  harmone,
  aelwyn,
  spellMaster,
  hogwarts,
  quidditch,
  voldemort,
];

/** How the names that games store are carried between devices. */
export const loadKeepings = async (): Promise<Keepings> => (await import("./keepings.ts")).KEEPINGS;

/** The badges that only one game can give. */
export const loadBadges = async (): Promise<Badge[]> => (await import("./badges.ts")).BADGES;
