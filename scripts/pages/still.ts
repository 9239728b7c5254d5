// Writes one page that can be read with no script. docs/architecture.md tells how it comes alive.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { normalizePath, type Rolldown } from "vite";
import { ABOUT_LANGUAGE, LANGUAGES, type Language } from "../../shared/protocol/languages.ts";
import type { Speech, Still } from "../../shared/protocol/pages.ts";
import { addressIn, escaped, tag, withTags } from "./head.ts";

export interface Workshop {
  folder: string;
  template: string;
  chunks: Rolldown.OutputChunk[];
  /** The script that runs before the first paint. */
  early: string;
  offered: string[];
}

const STYLE = readFileSync(new URL("../../client/shell/still/still.css", import.meta.url), "utf8");
const ENTITIES: Record<string, string> = { "&amp;": "&", "&lt;": "<", "&gt;": ">", "&quot;": '"' };

const unescaped = (text: string): string =>
  text.replace(/&\w+;/g, (entity) => ENTITIES[entity] ?? entity);

/** A page opens with a sentence on what it is. */
export function descriptionOf({ markup, path }: Still): string {
  const text = /<h1.*?<p>([^<]+)<\/p>/s.exec(markup)?.[1];
  if (!text) throw new Error(`${path} has no paragraph to describe it`);
  return unescaped(text);
}

/** The security policy forbids `style` attributes, so they go to a sheet, and win there as they would have. */
function withoutStyles(markup: string): { markup: string; rules: string } {
  const styles = [...new Set([...markup.matchAll(/ style="([^"]*)"/g)].map(([, style]) => style))];
  const rule = (style = "", index = 0): string =>
    `#still#still [data-style="${index}"]{${unescaped(style)}}`;
  return {
    markup: markup.replace(/ style="([^"]*)"/g, (_, own) => ` data-style="${styles.indexOf(own)}"`),
    rules: styles.map(rule).join("\n"),
  };
}

function writeSheet(folder: string, rules: string): string {
  const sheet = STYLE + rules;
  const path = `/assets/still-${createHash("sha256").update(sheet).digest("hex").slice(0, 8)}.css`;
  writeFileSync(join(folder, path), sheet);
  return path;
}

/** What the app will fetch for these modules, with the style sheets in the order that it gives them. */
function linksFor({ chunks, template }: Workshop, modules: string[]): string[] {
  const [seen, links] = [new Set<string>(), new Set<string>()];
  const link = (rel: string, file: string): unknown =>
    template.includes(file) || links.add(tag("link", { rel, crossorigin: "", href: `/${file}` }));
  const visit = (name: string): void => {
    const chunk = chunks.find(({ fileName }) => fileName === name);
    if (!chunk || seen.has(name)) return;
    seen.add(name);
    chunk.imports.forEach(visit);
    link("modulepreload", name);
    for (const file of chunk.viteMetadata?.importedCss ?? []) link("stylesheet", file);
  };
  for (const path of modules) {
    const isIt = (id: string): boolean => normalizePath(id).endsWith(`/client/${path}`);
    const chunk = chunks.find(({ moduleIds }) => moduleIds.some(isIt));
    if (!chunk) throw new Error(`The build made no file for ${path}`);
    visit(chunk.fileName);
  }
  return [...links];
}

function languageLinks(path: string): string {
  const links = LANGUAGES.map((code) => {
    const link = tag("a", { href: addressIn(code, path), lang: code, hreflang: code });
    return `${link}${escaped(ABOUT_LANGUAGE[code].name)}</a>`;
  });
  return `<nav class="about-links still-languages">${links.join("")}</nav>`;
}

export function stillPage(
  workshop: Workshop,
  still: Still,
  { stills, toPlay }: Speech,
  language: Language | null,
): string {
  const { folder, template, early, offered } = workshop;
  const isFound = (path: string): boolean => stills.some((other) => other.path === path);
  const { markup, rules } = withoutStyles(
    still.markup
      .replace(/ href="(\/[^"]*)"/g, (whole, path) =>
        isFound(path) ? ` href="${addressIn(language, path)}"` : whole,
      )
      // The day's game is not that of the build: its place is kept, empty.
      .replace(/(daily-link.*?<svg[^>]*>).*?(?=<\/svg><i>)/s, "$1"),
  );
  // Only the rules are the same for every reader, whatever they have played and their link asks.
  const isPersonal = !still.path.startsWith("/rules/");
  const root = tag("html", {
    lang: language ?? "en",
    "data-games": offered.join(" "),
    ...(isPersonal && { "data-personal": "" }),
  });
  const body = `<noscript><p class="no-script">${escaped(toPlay)}</p></noscript>
    <div id="still">${markup}${languageLinks(isFound(still.path) ? still.path : "/")}</div>`;
  return withTags(template, [
    ...linksFor(workshop, still.modules),
    tag("link", { rel: "stylesheet", href: writeSheet(folder, rules) }),
  ])
    .replace(/<html[^>]*>/, root)
    .replace("<script", `<script src="${early}"></script>\n<script`)
    .replace(/<noscript>.*?<\/noscript>/s, () => body);
}
