// What a push holds, and when one is due. docs/push.md tells the whole of it.
import type { Language } from "./languages.ts";

/** A page counts as looked at for this long after it last said so. */
export const LOOK_MS = 3 * 60_000;

export type CallKind = "turn" | "deadline" | "start" | "rematch" | "game";

/** All that a push says. The service worker puts it into words, so it holds none. */
export type Call = {
  kind: CallKind;
  game: string;
  table: string;
  /** The page to open: the table's, or its room's. */
  path: string;
  /** When a bot will decide, in milliseconds since 1970. */
  deadline: number | null;
  language: Language | null;
};
