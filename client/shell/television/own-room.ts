import { remembered } from "#client/net/storage.ts";
import { isRecord } from "#shared/engine/json.ts";

/** The room that this browser made or was let into as a television, with its key. */
export const ownRoom = remembered("tv", (stored) =>
  isRecord(stored) && typeof stored.id === "string" && typeof stored.key === "string"
    ? { id: stored.id, key: stored.key }
    : null,
);
