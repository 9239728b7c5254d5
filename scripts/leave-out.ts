// How a build leaves games out. Their folders are never read: the registries lose their entries,
// and elsewhere a comment "Only with GAME." marks the one statement or item that goes with a game.
import { join, relative } from "node:path";
import { normalizePath, type Plugin } from "vite";
import { buildSettings, gameFolders } from "./settings.ts";

const ROOT = join(import.meta.dirname, "..");
const REGISTRY = /^(client|shared)\/games\/[\w-]+\.ts$/;
/** Biome's indentation tells where the marked item ends. */
const MARKED = /^( *)\/\/ Only with ([\w-]+)\.\n.*\n(?:\1[ )\]}].*\n)*/gm;

const pathOf = (file: string): string => normalizePath(relative(ROOT, file));

function foldersLeftOut(games: string[]): string[] {
  return [...new Set([...gameFolders()].flatMap(([id, own]) => (games.includes(id) ? [] : own)))];
}

/** Tells whether a file belongs to a game that is not built. */
export function leftOutFiles(games = buildSettings().games): (file: string) => boolean {
  const folders = foldersLeftOut(games);
  return (file) =>
    folders.includes(/^(?:client|shared)\/games\/([\w-]+)\//.exec(pathOf(file))?.[1] ?? "");
}

/** Drops each line that imports from these folders, and the name that it gave from every list. */
function withoutEntries(registry: string, folders: string[]): string {
  const lines = registry.split("\n");
  const gone = lines.filter((line) => folders.some((folder) => line.includes(`"./${folder}/`)));
  const names = gone.flatMap((line) => /^import .*?(\w+) } from/.exec(line)?.[1] ?? []);
  return names.reduce(
    (code, name) => code.replace(new RegExp(`(?<=[\\s[(])(\\.{3})?${name}\\b,?`, "g"), ""),
    lines.filter((line) => !gone.includes(line)).join("\n"),
  );
}

export function leaveOut(games = buildSettings().games): Plugin {
  const folders = foldersLeftOut(games);
  const isLeftOut = leftOutFiles(games);
  return {
    name: "leave-out",
    enforce: "pre",
    apply: () => folders.length > 0,
    transform(source, id) {
      const path = pathOf(id);
      if (isLeftOut(id)) this.error(`${path} is imported, but its game is left out`);
      if (!/^(client|shared|worker)\/.*\.tsx?$/.test(path)) return null;
      const code = source
        .replaceAll("\r\n", "\n")
        .replace(MARKED, (item, _, game: string) => (games.includes(game) ? item : ""));
      return { code: REGISTRY.test(path) ? withoutEntries(code, folders) : code, map: null };
    },
  };
}
