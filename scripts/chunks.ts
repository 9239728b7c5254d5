// Which modules share a file. Small files compress badly and cost a request each, so what one screen
// always needs is joined: the home page, then any table, then each game. The bots' worker loads the
// same files of rules as the page, so rules are kept apart from whatever touches a page.
import { basename, dirname, join } from "node:path";
import { normalizePath, type Plugin } from "vite";
import { wordsChunk } from "./word-files.ts";

export interface Modules {
  getModuleInfo(id: string): {
    importers: readonly string[];
    importedIds: readonly string[];
    dynamicImporters: readonly string[];
  } | null;
}

const ROOT = normalizePath(join(import.meta.dirname, ".."));
export const HOME_PAGE = `${ROOT}/client/index.html`;
export const TABLE_PAGE = `${ROOT}/client/shell/pages/online-table.tsx`;
/** What an embed must not run, or has no use for. */
const HOME_ONLY = /\/client\/(index\.html|main\.tsx|shell\/app\.tsx)/;

/** A module with all that import it, or all that it imports, outright and however indirectly. */
function reach(id: string, way: "importers" | "importedIds", modules: Modules): string[] {
  const found = new Set([id]);
  for (const each of found) {
    for (const next of modules.getModuleInfo(each)?.[way] ?? []) found.add(next);
  }
  return [...found];
}

/** A game's client is the `index` that its listing loads. */
export function isGameClient(id: string, modules: Modules): boolean {
  if (!/\/client\/games\/.*\/index\.tsx?$/.test(id)) return false;
  const listing = `${dirname(id)}/listing.tsx`;
  return modules.getModuleInfo(id)?.dynamicImporters.includes(listing) ?? false;
}

const folderOf = (client: string): string => basename(dirname(client));
const familyOf = (client: string): string => client.split("/client/games/")[1]?.split("/")[0] ?? "";

/**
 * What the games of a family share has few files: one of style, one of rules, and the rest by the
 * lightest game that needs it, so that a light game does not fetch what only heavier ones use.
 */
function gameChunk(id: string, clients: string[], isLogic: boolean, modules: Modules): string {
  const [first = ""] = clients;
  const family = familyOf(first);
  if (id.endsWith(".css") && family !== folderOf(first)) return `${family}-style`;
  if (clients.length === 1) return isLogic ? `${folderOf(first)}-rules` : folderOf(first);
  if (isLogic) return `${family}-common-rules`;
  const weight = (client: string): number => reach(client, "importedIds", modules).length;
  const [lightest = first] = clients.toSorted((a, b) => weight(a) - weight(b));
  return `${family}-with-${folderOf(lightest)}`;
}

/** The client of the game in whose folder a module lies, if it lies in one. */
function clientOf(id: string, modules: Modules): string[] {
  const folder = dirname(id);
  if (!folder.startsWith(`${ROOT}/client/games/`)) return [];
  const found = ["ts", "tsx"]
    .map((ending) => `${folder}/index.${ending}`)
    .filter((each) => isGameClient(each, modules));
  return found.length > 0 ? found : clientOf(folder, modules);
}

function screenChunk(id: string, modules: Modules): string | null {
  if (id.includes("preload-helper")) return "logic";
  const above = reach(id, "importers", modules);
  const isLogic = above.some((each) => each.startsWith(`${ROOT}/shared/`));
  if (HOME_ONLY.test(id)) return null;
  if (above.includes(HOME_PAGE)) return isLogic ? "logic" : "base";
  const isOnBoard = above.some((each) => isGameClient(each, modules));
  // What a board needs may also serve another game's ending or a page of the shell, which must not
  // fetch that board's files for it.
  const clients = isOnBoard ? [...new Set(above.flatMap((each) => clientOf(each, modules)))] : [];
  const isOfGames = ["client", "shared"].some((side) => id.startsWith(`${ROOT}/${side}/games/`));
  const servesShell = !isOfGames && above.some((each) => each.startsWith(`${ROOT}/client/shell/`));
  const isShared = new Set(clients.map(familyOf)).size > 1 || (isOnBoard && servesShell);
  if (above.includes(TABLE_PAGE) || isShared) {
    // The site has one style sheet, and each game another.
    if (id.endsWith(".css")) return "base";
    return isLogic ? "engine" : "table";
  }
  return clients.length > 0 ? gameChunk(id, clients, isLogic, modules) : null;
}

export const GROUPS = [
  { name: wordsChunk, debugName: "words" },
  { name: screenChunk, debugName: "screens" },
];

/** Every game has an `index` and a `tutorial`, so those take their folder's name. */
export function chunkName(chunk: { name: string; facadeModuleId?: string | null }): string {
  const { name, facadeModuleId } = chunk;
  if (!facadeModuleId || !["index", "tutorial", "daily", "challenge", "page"].includes(name))
    return name;
  const folder = basename(dirname(facadeModuleId));
  return name === "index" ? folder : `${folder}-${name}`;
}

const WORKER = "bot-worker";

/**
 * Vite would bundle the bots' worker apart, with a second copy of every game's rules. Built with
 * the pages, it loads the very files that the page has fetched.
 */
export function sharedWorker(): Plugin {
  const address = `new URL("./${WORKER}.ts", import.meta.url)`;
  return {
    name: "shared-worker",
    apply: "build",
    enforce: "pre",
    // Preloading needs a document, which the worker lacks. Words come after all that they import.
    config: () => ({
      build: {
        modulePreload: {
          resolveDependencies: (_, files, { hostId }) =>
            hostId.includes(WORKER) || hostId.includes("words-") ? [] : files,
        },
      },
    }),
    transform(code, id) {
      if (!code.includes(address)) return null;
      const file = this.emitFile({ type: "chunk", id: join(dirname(id), `${WORKER}.ts`) });
      return { code: code.replace(address, `import.meta.ROLLUP_FILE_URL_${file}`), map: null };
    },
  };
}
