// The files that tell the host of the assets, and search engines, which addresses there are.
import { LANGUAGES } from "../../shared/protocol/languages.ts";
import { SHELL } from "../../shared/protocol/links.ts";
import { framedPolicy, type Site, shellOf } from "../../shared/protocol/pages.ts";
import { addressIn, type Host } from "./head.ts";

/** The Worker answers these. Whatever follows a room's id is for the app to tidy. */
const APART = /^\/(t\/|r\/|admin$)/;

/** A route with each number of its optional parts. */
function formsOf(path: string): string[] {
  if (!path.endsWith("?")) return [path];
  return [...formsOf(path.replace(/\/[^/]+$/, "")), path.replaceAll("?", "")];
}

/** `_redirects`: each address of the app that is no file gets a shell, with status 200. */
export function rewrites({ routes }: Site): string {
  const lines = routes
    .filter(({ path, found }) => !found && !APART.test(path))
    .flatMap(({ path, game }) =>
      formsOf(path)
        .flatMap((form) => [form, `${form}/`])
        .map((form) => `${form} ${game ? shellOf(game) : SHELL} 200`),
    );
  // Cloudflare takes only 100 lines from the first that has a pattern.
  const fixed = lines.filter((line) => !line.includes(":"));
  const rooms = ["/r/*", "/R/*"].map((path) => `${path} ${shellOf("room")} 200`);
  return `${[...new Set([...fixed, ...lines, ...rooms])].join("\n")}\n`;
}

/** What `_headers` needs for a page that other sites may frame. */
export function framingRule(headers: string, path: string, { origin }: Host): string {
  const policy = /Content-Security-Policy: (.*)/.exec(headers)?.[1] ?? "";
  const framed = framedPolicy(policy, origin ? [origin] : []);
  return `\n${path}\n  ! Content-Security-Policy\n  Content-Security-Policy: ${framed}\n`;
}

/** One page a line, which the Worker relies on. */
export function sitemap({ routes }: Site, { origin }: Host): string {
  const pages = routes
    .filter(({ found }) => found)
    .flatMap(({ path }) => [null, ...LANGUAGES].map((code) => origin + addressIn(code, path)));
  return `<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
${pages.map((page) => `<url><loc>${page}</loc></url>`).join("\n")}
</urlset>
`;
}

/** Tables and rooms are not barred here: a fetcher must read them to see their preview and their `noindex`. */
export function robots({ origin }: Host): string {
  return `User-agent: *\nAllow: /api/oembed\nDisallow: /api/\n\nSitemap: ${origin}/sitemap.xml\n`;
}
