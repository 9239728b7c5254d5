import type { Badge } from "#client/tabletop/badge.ts";
import { badges as harmone } from "./harmone/badges.ts";
import { badges as raid } from "./raid/badges.ts";
import { badges as spellMaster } from "./spell-master/badges.ts";

export const BADGES: Badge[] = [...raid, ...harmone, ...spellMaster];
