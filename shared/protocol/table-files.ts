import type { Language } from "./languages.ts";

/** The scripts, styles and words that a table's page needs until its board shows, in the order of need. */
export type TableFiles = Record<Language, string[]>;

/** Where the build writes them for a game. */
export function tableFilesOf(game: string): string {
  return `/table-files-${game}.json`;
}
