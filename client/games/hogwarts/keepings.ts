import { type Keepings, least } from "#client/net/merge.ts";

export const keepings: Keepings = { "hogwarts.best.": least };
