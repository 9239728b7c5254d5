import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { sum } from "#shared/engine/list.ts";

const read = (file) => readFileSync(`dist/client/${file}`);
export const gzipped = (file) => gzipSync(read(file), { level: 9 }).length;

const STATIC = /(?:from|import)\s*["`]\.\/([\w.-]+\.js)/g;
const DYNAMIC = /import\(["`]\.\/([\w.-]+\.js)/g;
const GROUP = /["`](words-[\w-]+)["`]/g;
const importsOf = (file, pattern) =>
  [...String(read(`assets/${file}`)).matchAll(pattern)].map(([, name]) => name);
const isWords = (file) => file.startsWith("words-");

/** Adds a file to `found`, with all that it imports, its words, and what it fetches later if that is `wanted`. */
function gatherIn(language, file, found, wanted) {
  if (found.has(file)) return found;
  found.add(file);
  const later = importsOf(file, DYNAMIC).filter((name) => wanted(name) && !isWords(name));
  const groups = isWords(file) ? [] : importsOf(file, GROUP);
  const words = groups.flatMap((group) => {
    const name = new RegExp(`^${group}-${language}-[\\w-]{8}\\.js$`);
    return readdirSync("dist/client/assets").filter((each) => name.test(each));
  });
  for (const next of [...importsOf(file, STATIC), ...words, ...later])
    gatherIn(language, next, found, wanted);
  return found;
}

const size = (files) => sum([...files].map((file) => gzipped(`assets/${file}`)));

/** The icons and drawings in a script are its strings of SVG path data. */
const ART = /(["`])[Mm][\d\s.,\-MmLlHhVvCcSsQqTtAaZz]{40,}\1/g;
const withoutArt = (file) => String(read(`assets/${file}`)).replace(ART, '""');
const sizeWithoutArt = (files) =>
  sum(files.map((file) => gzipSync(withoutArt(file), { level: 9 }).length));

/**
 * Gzipped bytes of script in the build, with the words of one language: the home page, what a table
 * adds, and all that a game can add to that before it ends, art apart. That is everything but its tutorial,
 * with the bots' worker.
 */
export function scriptSizes(games, language = "fr") {
  const gather = (file, found, wanted) => gatherIn(language, file, found, wanted);
  const manifest = JSON.parse(read(".vite/manifest.json"));
  const fileOf = (key) => manifest[key].file.replace("assets/", "");
  const home = gather(fileOf("index.html"), new Set(), isWords);
  for (const file of readdirSync("dist/client/assets"))
    if (/^(early|first)-/.test(file)) home.add(file);
  const table = gather(fileOf("shell/pages/online-table.tsx"), new Set(home), isWords);
  const worker = readdirSync("dist/client/assets").find((file) => file.startsWith("bot-worker-"));

  const added = (id) => {
    const folder = id === "hogwarts" ? "year" : id;
    const tutorial = Object.keys(manifest).find((key) => key.includes(`/${folder}/tutorial`));
    const entry = Object.keys(manifest).find((key) =>
      manifest[key].dynamicImports?.includes(tutorial),
    );
    const apart = [tutorial, ...Object.keys(manifest).filter((key) => key.endsWith(".art"))];
    const page = gather(fileOf(entry), new Set(table), (file) => !apart.map(fileOf).includes(file));
    const all = gather(worker, page, (file) => file.startsWith(`${folder}-`));
    return sizeWithoutArt([...all].filter((file) => !table.has(file)));
  };
  return {
    home: size(home),
    table: size(table) - size(home),
    games: Object.fromEntries(games.map((id) => [id, added(id)])),
  };
}
