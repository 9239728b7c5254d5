// What a player has, as it travels between devices, and how two such copies become one.
import {
  asSet,
  byField,
  deep,
  type Keeping,
  type Keepings,
  least,
  type Merge,
  merged,
  most,
} from "#client/net/merge.ts";
import { isRecord } from "#shared/engine/json.ts";

interface Held<Shown> {
  /** Its stored name. */
  name: string;
  entry: { id: string; key: string; seen: number } & Shown;
}

/** A key to a table or a room, with what its row shows until the server has been asked. */
export type Place = Held<{ game: string }> | Held<{ names: string[] }>;

export interface Belongings {
  /** By stored name. */
  values: Record<string, unknown>;
  /** By name and key, so that two devices' seats at one table are both kept. */
  places: Record<string, Place>;
}

/** Where both sides have changed one thing that cannot be shared out, the later `at` has its way. */
export interface Side extends Belongings {
  at: number;
}

export const NOTHING: Belongings = { values: {}, places: {} };

/** No device removes a place from the others, so the oldest must go some day. */
export const MOST_PLACES = 300;

const filled: Merge = (_base, later, earlier) => later || earlier;

/** Two devices may have seen one game end. The one that knows how it ended is right. */
const fuller: Merge = (_base, later, earlier) =>
  isRecord(earlier) && earlier.verdict ? earlier : later;

/** Any name that is in neither this nor the games' own is carried, and merged field by field. */
export const SHELL_KEEPINGS: Keepings = {
  name: filled,
  mutes: asSet,
  badges: least,
  daily: most,
  "result.": fuller,
  // Those with a key travel as places. The others are games on this device.
  "table.": "file",
  "room.": "device",
  link: "device",
  "link.": "device",
  secret: "device",
  drafts: "device",
  tv: "device",
  television: "device",
  offered: "device",
  paired: "device",
  awaited: "device",
  push: "device",
  "push.": "device",
};

export function keepingOf(keepings: Keepings, name: string): Keeping {
  const fits = (each: string): boolean =>
    each.endsWith(".") ? name.startsWith(each) : name === each;
  const [nearest] = Object.keys(keepings)
    .filter(fits)
    .sort((a, b) => b.length - a.length);
  return (nearest && keepings[nearest]) || deep;
}

function joinPlaces(
  later: Belongings["places"],
  earlier: Belongings["places"],
): Belongings["places"] {
  const joined = new Map(Object.entries(earlier));
  for (const [id, place] of Object.entries(later)) {
    if (place.entry.seen >= (joined.get(id)?.entry.seen ?? 0)) joined.set(id, place);
  }
  const newest = [...joined].sort(
    ([a, one], [b, other]) => other.entry.seen - one.entry.seen || (a < b ? -1 : 1),
  );
  return Object.fromEntries(newest.slice(0, MOST_PLACES));
}

/** What two sides come to, from what they last agreed on. Their order does not matter. */
export function mergeBelongings(
  keepings: Keepings,
  base: Belongings,
  one: Side,
  other: Side,
): Belongings {
  const isLater =
    one.at === other.at ? JSON.stringify(one) > JSON.stringify(other) : one.at > other.at;
  const [later, earlier] = isLater ? [one, other] : [other, one];
  const byName = byField((name) => {
    const keeping = keepingOf(keepings, name);
    return typeof keeping === "function" ? keeping : deep;
  });
  return {
    values: merged(byName, base.values, later.values, earlier.values) as Belongings["values"],
    places: joinPlaces(later.places, earlier.places),
  };
}
