import type { Keepings } from "#client/net/merge.ts";
import { keepings as harmone } from "./harmone/keepings.ts";
import { keepings as hogwarts } from "./hogwarts/keepings.ts";
import { keepings as raid } from "./raid/keepings.ts";
import { keepings as spellMaster } from "./spell-master/keepings.ts";

export const KEEPINGS: Keepings = { ...raid, ...harmone, ...spellMaster, ...hogwarts };
