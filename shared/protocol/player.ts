import * as v from "valibot";
import { counter } from "./commands.ts";
import { PLAYER_LIMITS } from "./limits.ts";

/** What the browser has encrypted. The server cannot read it. */
const blob = v.pipe(v.string(), v.maxLength(PLAYER_LIMITS.blobLength), v.base64(), v.nonEmpty());

/** `version` is the one that this replaces, or 0 for a first copy. */
export const playerWriteSchema = v.strictObject({ version: counter, blob });

/** `blob` is left out for someone who has that version already. */
export const playerCopySchema = v.object({ version: counter, blob: v.optional(blob) });

export type PlayerWrite = v.InferOutput<typeof playerWriteSchema>;
export type PlayerCopy = v.InferOutput<typeof playerCopySchema>;
