// A picture is no part of a Boss, so no link and no table can carry it: this device looks it up.
import * as v from "valibot";
import { readStored, storedNames, writeStored } from "#client/net/storage.ts";
import { digest } from "#shared/engine/chance.ts";
import type { Boss } from "#shared/games/raid/content/bosses.ts";

const PREFIX = "bossPicture.";
/** Each edit makes another Boss, and the links and saved raids of the earlier ones still show it. */
const MOST_VERSIONS = 200;

const entrySchema = v.object({
  picture: v.pipe(v.string(), v.startsWith("data:image/")),
  bosses: v.array(v.string()),
});

function shortDigest(text: string): string {
  return digest(text).slice(0, 16);
}

function keyOf({ name, type, attacks, levels }: Boss): string {
  const figures = levels.map(({ hp, cards, damage }) => [hp, cards, damage]);
  return shortDigest(JSON.stringify([name, type, attacks, figures]));
}

function entries(): (v.InferOutput<typeof entrySchema> & { id: string })[] {
  return storedNames(PREFIX).flatMap((id) => {
    const read = v.safeParse(entrySchema, readStored(PREFIX + id));
    return read.success ? { ...read.output, id } : [];
  });
}

/** A `data:` address, or null. */
export function pictureOf(boss: Boss): string | null {
  const key = keyOf(boss);
  return entries().find(({ bosses }) => bosses.includes(key))?.picture ?? null;
}

/** Gives a Boss this picture, or none. False if it could not be stored, and nothing has changed. */
export function setPicture(boss: Boss, picture: string | null): boolean {
  const key = keyOf(boss);
  const stored = entries();
  if (picture !== null) {
    const same = stored.find((entry) => entry.picture === picture);
    const bosses = [...new Set([...(same?.bosses ?? []), key])].slice(-MOST_VERSIONS);
    if (!writeStored(PREFIX + (same?.id ?? shortDigest(picture)), { picture, bosses }))
      return false;
  }
  for (const { id, ...entry } of stored) {
    if (entry.picture === picture || !entry.bosses.includes(key)) continue;
    const bosses = entry.bosses.filter((each) => each !== key);
    writeStored(PREFIX + id, bosses.length > 0 ? { ...entry, bosses } : null);
  }
  return true;
}

/** Takes a picture off the device, from every Boss that has it. */
export function erasePicture(picture: string): void {
  for (const entry of entries()) {
    if (entry.picture === picture) writeStored(PREFIX + entry.id, null);
  }
}
