import { remembered } from "./storage.ts";

export const playerName = remembered("name", (stored) =>
  typeof stored === "string" ? stored : "",
);
/** The id of this player's picture, or null to let each table pick one. */
export const playerPicture = remembered("picture", (stored) =>
  typeof stored === "string" ? stored : null,
);
