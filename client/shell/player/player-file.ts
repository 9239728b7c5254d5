// All that a browser keeps, as a file: what a link carries, and also the games played on the device.

import * as v from "valibot";
import { keepTurns } from "#client/net/badge.ts";
import { stopAllCalls } from "#client/net/push.ts";
import { deleteSave, loadRows, saveNames, saveRows } from "#client/net/saves.ts";
import { readStored, receiveStored, storedNames, writeStored } from "#client/net/storage.ts";
import { isRecord } from "#shared/engine/json.ts";
import type { Row } from "#shared/table/journal.ts";
import { keepingOf, mergeBelongings, NOTHING } from "./belongings.ts";
import { allKeepings, belongingsSchema, gather, receive, valuesOf } from "./holdings.ts";

export const FILE_FORMAT = "tablee-player";

const rowSchema = v.looseObject({ entry: v.looseObject({ seq: v.pipe(v.number(), v.integer()) }) });

export const fileSchema = v.object({
  format: v.literal(FILE_FORMAT),
  version: v.literal(1),
  ...belongingsSchema.entries,
  /** By stored name: what no link carries. */
  local: v.record(v.string(), v.unknown()),
  saves: v.record(v.string(), v.array(rowSchema)),
});

export type PlayerFile = v.InferOutput<typeof fileSchema>;

/** It holds the keys to the player's seats, but not the link. */
export async function fileText(): Promise<string> {
  const keepings = await allKeepings();
  const isPlace = (stored: unknown): boolean => isRecord(stored) && typeof stored.key === "string";
  const local = storedNames("").filter(
    (name) => keepingOf(keepings, name) === "file" && !isPlace(readStored(name)),
  );
  const saves = await Promise.all(
    (await saveNames("")).map(async (id) => [id, await loadRows(id)]),
  );
  return JSON.stringify({
    format: FILE_FORMAT,
    version: 1,
    ...gather(keepings, NOTHING),
    local: valuesOf(local),
    saves: Object.fromEntries(saves),
  });
}

/** Adds a file to what is here, and removes nothing. Says whether there was room for all of it. */
export async function takeFile(file: PlayerFile): Promise<boolean> {
  const [keepings, saved] = await Promise.all([allKeepings(), saveNames("")]);
  const lacking = Object.entries(file.saves).filter(([id]) => !saved.includes(id));
  const savings = await Promise.all(
    lacking.map(([id, rows]) => saveRows(id, rows as unknown as Row[], 0)),
  );
  const local = Object.entries(file.local).filter(
    ([name]) => keepingOf(keepings, name) === "file" && readStored(name) === null,
  );
  const mine = gather(keepings, NOTHING);
  // A file is of the past, so this device's settings stand.
  const next = mergeBelongings(keepings, NOTHING, { ...mine, at: 1 }, { ...file, at: 0 });
  return [
    receive(keepings, mine, next),
    ...local.map(([name, value]) => receiveStored(name, value)),
    ...savings.map((saving) => saving === "saved"),
  ].every(Boolean);
}

export async function eraseDevice(): Promise<void> {
  // The link goes first, or another tab would carry the deletions to the other devices.
  writeStored("link", null);
  await Promise.all((await saveNames("")).map(deleteSave));
  await Promise.all([stopAllCalls().catch(() => undefined), keepTurns([])]);
  for (const name of storedNames("")) receiveStored(name, null);
}
