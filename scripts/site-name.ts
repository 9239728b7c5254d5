// The source and its translations call the site Tablée. A build puts the host's own name there.
import { readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { normalizePath, type Plugin } from "vite";
import { SITE_NAME } from "../shared/text/site-name.ts";
import { buildSettings } from "./settings.ts";

const ROOT = join(import.meta.dirname, "..");

/** Safe between any quotes of JavaScript or JSON. */
const inString = (text: string): string =>
  text.replace(/[^\w ]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

const inMarkup = (text: string): string =>
  text.replace(/[^\w ]/gu, (letter) => `&#${letter.codePointAt(0)};`);

/** It runs once JSX has become strings. The Worker writes markup, so it must use `SITE_NAME`. */
export function siteName(name = buildSettings().name): Plugin {
  return {
    name: "site-name",
    apply: () => name !== SITE_NAME,
    transform(code, id) {
      if (!/^(client|shared)\/.*\.tsx?$/.test(normalizePath(relative(ROOT, id)))) return null;
      return { code: code.replaceAll(SITE_NAME, inString(name)), map: null };
    },
    transformIndexHtml: {
      order: "post",
      handler: (page) => page.replaceAll(SITE_NAME, inMarkup(name)),
    },
  };
}

/** Vite copies these as they are. */
export function namePublicFiles(site: string, name = buildSettings().name): void {
  if (name === SITE_NAME) return;
  const files = { "manifest.webmanifest": inString(name), "icon.svg": inMarkup(name) };
  for (const [file, text] of Object.entries(files)) {
    const path = join(site, file);
    writeFileSync(path, readFileSync(path, "utf8").replaceAll(SITE_NAME, text));
  }
}
