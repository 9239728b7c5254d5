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

/**
 * Each tab has its own. A frame is told neither its page nor that the page was reloaded, but a
 * reload leaves the history as long as it was, and a link to another page seldom does.
 */
function keyOf({ name, isSure }: Place): string {
  return `tablee.shown.${name}${isSure ? "" : history.length}`;
}

/** Undefined if this tab has not shown the embed yet. */
function shownInTab(place: Place): string | null | undefined {
  try {
    const shown = sessionStorage.getItem(keyOf(place));
    return shown === null ? undefined : shown || null;
  } catch {
    return undefined;
  }
}

export function rememberShown(place: Place, id: string | null): void {
  try {
    sessionStorage.setItem(keyOf(place), id ?? "");
    // After Back, the history has another length, but this entry still has its state.
    history.replaceState({ shown: id }, "");
  } catch {
    // Nothing can be saved here, and the helper says so.
  }
}

/** The first page to ask for a released save becomes its only one. */
function claimReleased({ name, released }: Place): SavedRaid | undefined {
  const raid = savedRaids().find(({ place }) => released !== null && place === released);
  if (raid) amendRaid(raid.id, { place: name });
  return raid;
}

/** Null for the start screen, which lists the saved raids. */
export function raidAt(place: Place): string | null {
  const shown: string | null | undefined = history.state?.shown ?? shownInTab(place);
  if (shown !== undefined) return shown && savedRaid(shown) && shown;
  if (!place.isSure) return null;
  const own = savedRaids().find((raid) => raid.place === place.name);
  return (own ?? claimReleased(place))?.id ?? null;
}
