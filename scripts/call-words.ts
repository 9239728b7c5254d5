import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import english from "../client/offline/words/en/calls.ts";
import { type Typography, typeset } from "../client/ui/typography.ts";
import { LANGUAGES, type Language } from "../shared/protocol/languages.ts";

/** A translation need not have every file. */
async function moduleOf<Words>(path: string, fallback: Words): Promise<Words> {
  const url = new URL(`../client/${path}`, import.meta.url);
  return existsSync(url) ? (await import(url.href)).default : fallback;
}

async function wordsIn(language: Language, previews: string): Promise<object> {
  const own = await moduleOf(`offline/words/${language}/calls.ts`, {});
  const rule = await moduleOf<Typography>(`ui/words/${language}/typography.ts`, (text) => text);
  const titles = readdirSync(previews)
    .filter((file) => file.endsWith(".json"))
    .map((file) => {
      const words = JSON.parse(readFileSync(join(previews, file), "utf8"));
      return [basename(file, ".json"), (words[language] ?? words.en).title];
    });
  const calls = { ...english, ...typeset(own, rule) };
  return { calls, titles: Object.fromEntries(titles) };
}

/** A service worker can import nothing later, so it is built with each language's few words. */
export async function callWords(site: string): Promise<object> {
  const previews = join(site, "previews");
  const all = LANGUAGES.map(async (language) => [language, await wordsIn(language, previews)]);
  return Object.fromEntries(await Promise.all(all));
}
