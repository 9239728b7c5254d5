import { basename, dirname, join, normalize } from "node:path";
import type { Plugin } from "vite";
import { wordsChunk } from "./word-files.ts";

interface Modules {
  getModuleInfo(id: string): { importers: readonly string[] } | null;
}

/** Whether some module whose path fits imports this one outright, however indirectly. */
function isUnder(path: RegExp, id: string, modules: Modules): boolean {
  const above = new Set([id]);
  for (const each of above) {
    for (const importer of modules.getModuleInfo(each)?.importers ?? []) above.add(importer);
  }
  return [...above].some((each) => path.test(each));
}

const RULES = join(import.meta.dirname, "../shared");

/** What the home page and an embed both stand on. The bots' worker loads `logic` too, so it touches no page. */
function baseChunk(id: string, modules: Modules): string | null {
  if (/client[\\/]shell[\\/]mount/.test(id)) return "base";
  if (/client[\\/](shell|games|embed|main|index)/.test(id) || !isUnder(/\.html$/, id, modules))
    return null;
  const isLogic = /preload-helper|[\\/]valibot[\\/]/.test(id) || normalize(id).startsWith(RULES);
  return isLogic ? "logic" : "base";
}

/** The part of the kit that every table needs. A part that only some games use would bring their files along. */
function kitChunk(id: string, modules: Modules): string | null {
  const isKit = /client[\\/]tabletop[\\/].*\.tsx?$/.test(id);
  return isKit && isUnder(/client[\\/]shell[\\/]/, id, modules) ? "kit" : null;
}

/** The controls and icons that an online table needs and the home page does not. */
function controlsChunk(id: string, modules: Modules): string | null {
  const isControl = /client[\\/]ui[\\/].*\.tsx?$|~icons\//.test(id);
  return isControl && isUnder(/online-table\.tsx$/, id, modules) && !isUnder(/\.html$/, id, modules)
    ? "controls"
    : null;
}

/** Small files compress badly and cost a request each, so what is always loaded together is joined. */
export const GROUPS = [
  { name: wordsChunk, debugName: "words" },
  { name: baseChunk, debugName: "base" },
  { name: kitChunk, debugName: "kit" },
  { name: controlsChunk, debugName: "controls" },
  {
    name: "net",
    test: /client[\\/]net[\\/](api|site|random|player|sit|standing|my-\w+|push-wish)\.ts$/,
  },
  { name: "year-rules", test: /shared[\\/]games[\\/]hogwarts[\\/]year[\\/]/ },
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
