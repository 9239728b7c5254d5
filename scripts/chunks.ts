import { basename, dirname } from "node:path";

const WORDS = /\/client\/(?:(.+)\/)?words\/([a-z]{2})\/([\w-]+)\.ts$/;

/**
 * Areas that are loaded together share one file in each language: those of the home page, those of
 * any table, and those of one folder of a game. Every other has a file of its own.
 */
function wordsChunk(id: string): string | null {
  const [, folder = "game", language, area] = WORDS.exec(id.replaceAll("\\", "/")) ?? [];
  if (!language) return null;
  const isHome = folder === "ui" || area === "home" || area === "listing";
  const isTable = folder === "tabletop" || area === "frame" || area === "table";
  const isApart = folder === "shell" || area === "tutorial";
  const own = isApart ? `${basename(folder)}-${area}` : folder.replace(/^games\//, "");
  return `words-${isHome ? "home" : isTable ? "table" : own.replaceAll("/", "-")}-${language}`;
}

/** Small files compress badly and cost a request each, so what is always loaded together is joined. */
export const GROUPS = [
  { name: wordsChunk, debugName: "words" },
  // What the home page and an embed both stand on.
  {
    name: "base",
    tags: ["$initial" as const],
    test: (id: string): boolean => !/client[\\/](shell|games|embed|main|index)/.test(id),
  },
  { name: "kit", test: /client[\\/]tabletop[\\/].*\.tsx?$/ },
  { name: "year-rules", test: /shared[\\/]games[\\/]hogwarts[\\/]year[\\/]/ },
];

/** Every game has an `index` and a `tutorial`, so those take their folder's name. */
export function chunkName(chunk: { name: string; facadeModuleId?: string | null }): string {
  const { name, facadeModuleId } = chunk;
  if (!facadeModuleId || !["index", "tutorial", "page"].includes(name)) return name;
  const folder = basename(dirname(facadeModuleId));
  return name === "index" ? folder : `${folder}-${name}`;
}
