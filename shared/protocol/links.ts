// How ids and codes are written, and how they are read back from what a person pastes or types.

/** A table's id, and the part of a room's that names it. */
const DOOR_DIGITS = 30;
export const PASS_DIGITS = 16;

/** A room's id is its door, which never changes, then the pass that its link gives. */
export function readRoomId(id: string): { door: string; pass: string } {
  return { door: id.slice(0, DOOR_DIGITS), pass: id.slice(DOOR_DIGITS) };
}

const TABLE_PATH = new RegExp(`^/t/[0-9a-f]{${DOOR_DIGITS}}`);
const ROOM_PATH = new RegExp(`^/r/[0-9a-f]{${DOOR_DIGITS}}([0-9a-f]{${PASS_DIGITS}})?(/screen)?`);

/** The path of a table or a room, without the capitals and the punctuation that a message gave it. */
export function tidyPath(path: string): string {
  const lower = path.toLowerCase();
  return (TABLE_PATH.exec(lower) ?? ROOM_PATH.exec(lower))?.[0] ?? path;
}

/** The app's page with nothing drawn in it, which can stand for any address. `/` is the home page alone. */
export const SHELL = "/shell";

/** No two look alike, as 0 and O, 1 and I, 2 and Z, 5 and S, 8 and B, or U and V do. */
export const CODE_ALPHABET = "ACDEFHJKMNPRTUWXY34679";
export const CODE_LENGTH = 6;

const CODE = new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`);

/** A code in any letter case and spacing, or null if it can be none of ours. */
export function readCode(typed: string): string | null {
  const code = typed
    .normalize("NFKC")
    .replace(/[^\p{L}\p{N}]/gu, "")
    .toUpperCase();
  return CODE.test(code) ? code : null;
}
