import { noteWorthKeeping } from "#client/net/lasting.ts";
import { readStored, writeStored } from "#client/net/storage.ts";
import { isRecord } from "#shared/engine/json.ts";
import { STAGE_IDS, type StageId } from "#shared/games/raid/campaign/stages.ts";
import { MOST_STARS } from "#shared/games/raid/campaign/stars.ts";

/** The most stars won against each Boss, by its id. A figure only ever grows. */
const NAME = "raid.campaign";

/** What this page has won, for a browser that stores nothing. */
const unstored: Partial<Record<StageId, number>> = {};

function stored(): Record<string, unknown> {
  const record = readStored(NAME);
  return isRecord(record) ? record : {};
}

export function starsAt(id: StageId): number {
  const stars = stored()[id];
  const kept = typeof stars === "number" && stars > 0 ? Math.floor(stars) : 0;
  return Math.min(MOST_STARS, Math.max(kept, unstored[id] ?? 0));
}

export function noteStars(id: StageId, stars: number): void {
  if (stars <= starsAt(id)) return;
  if (!writeStored(NAME, { ...stored(), [id]: stars })) unstored[id] = stars;
  noteWorthKeeping();
}

/** How many Bosses lie behind. One that was beaten in a friend's room opens all the way to it. */
export function passed(): number {
  return STAGE_IDS.findLastIndex((id) => starsAt(id) > 0) + 1;
}

export function isOpen(id: StageId): boolean {
  return STAGE_IDS.indexOf(id) <= passed();
}

/** The next Boss to beat, or the last. */
export function furthest(): StageId {
  return STAGE_IDS[passed()] ?? "eclipsar";
}
