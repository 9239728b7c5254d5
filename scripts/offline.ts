import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isOriginal, LANGUAGES } from "../shared/protocol/languages.ts";
import { SHELL } from "../shared/protocol/links.ts";
import { callWords } from "./call-words.ts";

const WORDS = /^\/assets\/words-.*-([a-z]{2})-[\w-]{8}\.js$/;
/** Our languages need only the Latin part of each font. */
const OTHER_ALPHABET = /(?<!-latin-wght.*)\.woff2$/;

/** The constants that the service worker is built with, from the site that is in this folder. */
export async function offlineConstants(site: string): Promise<Record<string, string>> {
  const page = readFileSync(join(site, `${SHELL}.html`), "utf8");
  const assets = readdirSync(join(site, "assets")).map((name) => `/assets/${name}`);
  const wordsIn = (language: string): string[] =>
    assets.filter((path) => WORDS.exec(path)?.[1] === language);
  const files = JSON.stringify({
    shell: [SHELL, "/icon.svg", ...assets.filter((path) => page.includes(path))],
    rest: assets.filter((path) => !WORDS.test(path) && !OTHER_ALPHABET.test(path)),
    words: Object.fromEntries(
      LANGUAGES.map((code) => [code, [code, ...(isOriginal(code) ? [] : ["en"])].flatMap(wordsIn)]),
    ),
  });
  const release = createHash("sha256").update(files).update(page).digest("hex").slice(0, 16);
  return {
    FILES: files,
    RELEASE: JSON.stringify(release),
    WORDS: JSON.stringify(await callWords(site)),
  };
}
