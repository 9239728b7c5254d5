// What the build says of its own files, for the pages that ask for them ahead of time.
import { readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { type Manifest, normalizePath, type Plugin, type Rolldown } from "vite";
import { LANGUAGES } from "../shared/protocol/languages.ts";
import { type TableFiles, tableFilesOf } from "../shared/protocol/table-files.ts";
import { HOME_PAGE, isGameClient, TABLE_PAGE } from "./chunks.ts";

type Chunk = Rolldown.OutputChunk;

/** The name by which a script asks for a group of words. */
const WORD_GROUP = /["`](words-[\w-]+)["`]/g;
const LISTED_ID = /\bid: "([\w-]+)"/;

function chunkOf(id: string, chunks: Chunk[]): Chunk {
  const found =
    chunks.find(({ facadeModuleId }) => facadeModuleId === id) ??
    chunks.find(({ moduleIds }) => moduleIds.includes(id));
  if (!found) throw new Error(`The build made no file for ${id}`);
  return found;
}

/** The files that a module needs before it can be drawn, in one language. */
function filesFor(id: string, chunks: Chunk[], language: string): string[] {
  const needed = new Set([chunkOf(id, chunks)]);
  for (const { imports, code } of needed) {
    const words = [...code.matchAll(WORD_GROUP)].map(([, group]) => `${group}-${language}`);
    for (const chunk of chunks)
      if (imports.includes(chunk.fileName) || words.includes(chunk.name)) needed.add(chunk);
  }
  return [...needed].flatMap(({ fileName, viteMetadata }) => [
    fileName,
    ...(viteMetadata?.importedCss ?? []),
  ]);
}

function tableFiles(client: string, chunks: Chunk[]): TableFiles {
  const entries = LANGUAGES.map((language) => {
    const inOrder = [HOME_PAGE, TABLE_PAGE, client].flatMap((id) => filesFor(id, chunks, language));
    // The page itself names the home page's scripts and styles, but not its words.
    const named = filesFor(HOME_PAGE, chunks, "");
    return [language, [...new Set(inOrder)].filter((file) => !named.includes(file))];
  });
  return Object.fromEntries(entries);
}

/** Writes what each game's table needs, and completes Vite's manifest. */
export function fileLists(): Plugin {
  let root = "";
  return {
    name: "file-lists",
    apply: "build",
    configResolved(config) {
      root = config.root;
    },
    writeBundle({ dir = "" }, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
      const ids = chunks.flatMap(({ moduleIds }) => moduleIds);
      for (const client of ids.filter((id) => isGameClient(id, this))) {
        const listing = join(client, "../listing.tsx");
        const game = LISTED_ID.exec(readFileSync(listing, "utf8"))?.[1];
        if (!game) throw new Error(`${listing} gives no id`);
        writeFileSync(join(dir, tableFilesOf(game)), JSON.stringify(tableFiles(client, chunks)));
      }

      // Vite leaves out a module that is loaded on demand, if it shares its file with others.
      const path = join(dir, ".vite/manifest.json");
      const manifest: Manifest = JSON.parse(readFileSync(path, "utf8"));
      for (const id of ids.filter((each) => this.getModuleInfo(each)?.dynamicImporters[0])) {
        const { fileName } = chunkOf(id, chunks);
        const entry = Object.values(manifest).find(({ file }) => file === fileName);
        if (entry && !id.startsWith("\0")) manifest[normalizePath(relative(root, id))] ??= entry;
      }
      writeFileSync(path, JSON.stringify(manifest));
    },
  };
}
