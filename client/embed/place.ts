// Which raid an embed shows when it loads.
import {
  amendRaid,
  type SavedRaid,
  savedRaid,
  savedRaids,
} from "#client/games/raid/helper/raid-notes.ts";

export interface Place {
  name: string;
  /** False if a frame on another page could have the same name by accident. */
  isSure: boolean;
  /** What the first release called this embed's save. */
  released: string | null;
}

/** `page` comes from the loader, and `position` tells apart the frames of a page that has none. */
export function placeOf(query: URLSearchParams, position: number): Place {
  const [save, page, boss, level, mode] = ["save", "page", "boss", "level", "mode"].map((key) =>
    query.get(key),
  );
  const name = query.get("name")?.trim();
  const released = save === null ? null : `embed ${JSON.stringify([save, boss, level, mode])}`;
  if (name) return { name: JSON.stringify([name]), isSure: true, released };
  // A fight that was set up from other attributes is not the one that the page now asks for.
  const parts = [page, save ?? position, boss, level, mode];
  return { name: JSON.stringify(parts), isSure: save !== null, released };
}

/** The frame's place among those of its page, which a page of any origin lets it know. */
export function framePosition(): number {
  return Array.from({ length: parent.length }, (_, index) => parent[index]).indexOf(window);
}

/** Each tab has its own. Undefined if this one has not shown the embed yet. */
function shownInTab({ name }: Place): string | null | undefined {
  try {
    const shown = sessionStorage.getItem(`tablee.shown.${name}`);
    return shown === null ? undefined : shown || null;
  } catch {
    return undefined;
  }
}

export function rememberShown({ name }: Place, id: string | null): void {
  try {
    sessionStorage.setItem(`tablee.shown.${name}`, id ?? "");
  } catch {
    // Nothing can be saved here, and the helper says so.
  }
}

function isReload(): boolean {
  const [entry] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return entry?.type === "reload";
}

/** The first page to ask for a released save becomes its only one. */
function claimReleased({ name, released }: Place): SavedRaid | undefined {
  const raid = savedRaids().find(({ place }) => released !== null && place === released);
  if (raid) amendRaid(raid.id, { place: name });
  return raid;
}

/** Null for the start screen, which lists the saved raids. */
export function raidAt(place: Place): string | null {
  if (!place.isSure && !isReload()) return null;
  const shown = shownInTab(place);
  if (shown !== undefined) return shown && savedRaid(shown) && shown;
  const own = savedRaids().find((raid) => raid.place === place.name);
  return (own ?? claimReleased(place))?.id ?? null;
}
