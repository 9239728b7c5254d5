import * as v from "valibot";
import { text } from "#shared/engine/schemas.ts";
import { counter, languageSchema } from "./commands.ts";
import { listedTableSchema } from "./snapshot.ts";

export const lobbyTableSchema = v.object({
  ...listedTableSchema.entries,
  /** How many of its people have the table open. */
  present: counter,
});

export type LobbyTable = v.InferOutput<typeof lobbyTableSchema>;

export const playNowSchema = v.object({
  game: text(1, 64),
  language: v.optional(languageSchema),
  salt: v.optional(text(0, 128)),
});

export type PlayNow = v.InferOutput<typeof playNowSchema>;
