import { type Keepings, most } from "#client/net/merge.ts";

export const keepings: Keepings = {
  "spell-master.notebook": most,
  "spell-master.tracing-notebook": most,
};
