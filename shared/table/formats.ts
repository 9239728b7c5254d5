import { tidyName } from "#shared/text/names.ts";
import { drawAlias, strangerSalt } from "./identity.ts";
import { blocksAfter, type Table, withPlace } from "./table.ts";

/** The version of `Table`, `Entry` and `Checkpoint`. docs/storage.md says how to raise it. */
export const FORMAT = 2;

/** Format 1 had no aliases, pictures, lock, removals, bound or room, and took any name. */
function fromFirstFormat(stored: Table): Table {
  const seats = stored.seats.map((place) => ({ ...place, alias: null, picture: null }));
  // Whether its host took the role over was not kept.
  const added = {
    founder: null,
    locked: false,
    removed: [],
    spent: false,
    room: null,
    blocks: blocksAfter(stored),
  };
  let table: Table = { ...stored, ...added, seats };
  for (const [seat, { name, salt }] of seats.entries()) {
    if (name === null) continue;
    // A salt that has already keyed the game's chance must stay as it is.
    const unused = table.status === "waiting" ? { salt: strangerSalt(salt) } : {};
    const change = table.listed
      ? { ...drawAlias(table, seat), ...unused }
      : { name: tidyName(name) ?? `#${seat + 1}` };
    table = withPlace(table, seat, change);
  }
  return table;
}

export function inTodaysFormat(stored: Table, format: number): Table {
  if (format === FORMAT) return stored;
  if (format === 1) return fromFirstFormat(stored);
  throw new Error(`This table is in format ${format}, and only 1 to ${FORMAT} are known`);
}
