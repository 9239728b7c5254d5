// How the build packs the words. Left to Vite, each area would carry a table of its files in every
// language, and each new language would add to every page. Here a page knows one file a language,
// that of the home page's words, and that file knows the language's others.

import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { normalizePath, type Plugin } from "vite";
import { isOriginal, LANGUAGES } from "../shared/protocol/languages.ts";
import { leftOutFiles } from "./leave-out.ts";
import { type AreaFiles, areasIn, isNeeded, phrasesLacking, reading } from "./word-areas.ts";

const WORDS = /\/client\/(?:(.+)\/)?words\/([a-z]{2})\/([\w-]+)\.ts$/;
const AREA_IMPORT = /import\(`\.\/((?:words\/)?)\$\{language\}\/([\w-]+\.ts)`\)/g;
const PACK = /^\0(words-[\w-]+)-([a-z]{2})$/;
const LOADER = "\0word-loader";
const NO_SCRIPT = "<noscript></noscript>";
const HOME = "words-home";

const AT_HOME = ["controls", "home", "listing", "typography"];
const AT_TABLE = ["articles", "dialogs", "frame", "languages", "table"];
/** Every game that needs the first folder's words needs the second's too. */
const JOINED: Record<string, string> = { "games/hogwarts/core": "games/hogwarts/quidditch" };

/**
 * Areas that are loaded together share one file in each language: those of the home page, those of
 * any table, and those of one folder of a game. Every other has a file of its own.
 */
function groupOf(path: string): string {
  const [, folder = "game", , area = ""] = WORDS.exec(path) ?? [];
  if (AT_HOME.includes(area)) return HOME;
  if (folder === "tabletop" || AT_TABLE.includes(area)) return "words-table";
  const isApart = folder === "shell" || area === "tutorial" || area === "daily";
  const own = isApart
    ? `${basename(folder)}-${area}`
    : (JOINED[folder] ?? folder).replace(/^games\//, "");
  return `words-${own.replaceAll("/", "-")}`;
}

export function wordsChunk(id: string): string | null {
  if (PACK.test(id)) return id.slice(1);
  const path = normalizePath(id);
  const language = WORDS.exec(path)?.[2];
  return language ? `${groupOf(path)}-${language}` : null;
}

/** An object of functions that each fetch one file. */
function fetchers(files: [key: string, id: string][]): string {
  const entry = ([key, id]: [string, string]): string =>
    `"${key}": () => import(${JSON.stringify(id)})`;
  return `{ ${files.map(entry).join(", ")} }`;
}

const loader = (): string => `
  const homes = ${fetchers(LANGUAGES.map((code) => [code, `\0${HOME}-${code}`]))};
  export async function packedWords(language, group, index) {
    const { pack } = await homes[language]();
    const others = pack.others[group.slice("words-".length)];
    return (others ? (await others()).pack : pack).areas[index];
  }`;

/** With no script there is no choosing a language, so it is said in each. */
function noScript(root: string): Promise<string> {
  return reading(async (read) => {
    const lines = [];
    for (const code of LANGUAGES) {
      const path = `${root}/ui/words/${code}/head.ts`;
      const words = (existsSync(path) ? await read(path) : {}) as { noScript?: string };
      if (words.noScript) lines.push(`<p lang="${code}">${words.noScript}</p>`);
    }
    return `<noscript>${lines.join("")}</noscript>`;
  });
}

export function wordFiles(): Plugin {
  let root = "";
  /** The files of the translations that lack a phrase. */
  let partial = new Set<string>();
  const isLeftOut = leftOutFiles();
  const lists = new Map<string, AreaFiles[]>();
  const areas = (language: string): AreaFiles[] => {
    // No page loads the words of the head or of the service worker.
    const list =
      lists.get(language) ??
      areasIn(root, language).filter(
        ({ path }) => !/\/head\.ts$|\/offline\/words\//.test(path) && !isLeftOut(path),
      );
    lists.set(language, list);
    return list;
  };
  const members = (group: string, language: string): AreaFiles[] =>
    areas(language).filter(({ english }) => groupOf(english) === group);

  function pack(group: string, language: string): string {
    const files = members(group, language).map((area) => ({
      path: area.path,
      exists: area.exists && isNeeded(area, language),
    }));
    const imports = files.map(({ path, exists }, index) =>
      exists ? `import words${index} from ${JSON.stringify(path)};` : "",
    );
    const entries = files.map(({ path, exists }, index) => {
      const isWhole = !isOriginal(language) && !partial.has(path);
      return exists ? `{ default: words${index}${isWhole ? ", isWhole: true" : ""} }` : "{}";
    });
    const groups = new Set(areas(language).map(({ english }) => groupOf(english)));
    const others = [...groups]
      .filter((other) => group === HOME && other !== HOME)
      .map((other): [string, string] => [other.slice("words-".length), `\0${other}-${language}`]);
    return `${imports.join("\n")}
      export const pack = { areas: [${entries.join(", ")}], others: ${fetchers(others)} };`;
  }

  return {
    name: "word-files",
    apply: "build",
    enforce: "pre",
    configResolved(config) {
      root = normalizePath(config.root);
    },
    async buildStart() {
      const translated = LANGUAGES.filter((code) => !isOriginal(code)).flatMap(areas);
      const gaps = await phrasesLacking(translated.filter(({ exists }) => exists));
      partial = new Set(gaps.map(({ path }) => path));
    },
    async transformIndexHtml(page) {
      return page.includes(NO_SCRIPT) ? page.replace(NO_SCRIPT, await noScript(root)) : page;
    },
    resolveId: (id) => (id === LOADER || PACK.test(id) ? id : null),
    load(id) {
      const [, group, language] = PACK.exec(id) ?? [];
      if (group && language) return pack(group, language);
      return id === LOADER ? loader() : null;
    },
    transform(code, id) {
      const packed = code.replace(AREA_IMPORT, (whole, folder: string, file: string) => {
        const path = normalizePath(join(dirname(id), folder, "en", file));
        const group = groupOf(path);
        const index = members(group, "en").findIndex(({ english }) => english === path);
        return index < 0 ? whole : `packedWords(language, "${group}", ${index})`;
      });
      if (packed === code) return null;
      return { code: `import { packedWords } from ${JSON.stringify(LOADER)};${packed}`, map: null };
    },
  };
}
