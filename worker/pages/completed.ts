// What the build cannot always know: the site's address, and the games that the server hides.
import type { Context } from "hono";
import { GAMES } from "#shared/games/registry.ts";
import { oEmbedAddress } from "#shared/protocol/pages.ts";
import type { App } from "../api/http.ts";
import { type Env, gamesOnOffer } from "../env.ts";
import { siteOrigin } from "./origin.ts";

function hiddenGames(env: Env): string[] {
  const offered = gamesOnOffer(env);
  return [...GAMES.keys()].filter((id) => !offered.has(id));
}

/** A game's pages have its id in their path. */
export function isHidden(env: Env, path: string): boolean {
  return hiddenGames(env).some((id) => path.split("/").includes(id));
}

const pathOf = (address: string): string => address.replace(/^https?:\/\/[^/]+/, "");

export function changing(
  attribute: string,
  change: (value: string) => string,
): HTMLRewriterElementContentHandlers {
  return {
    element: (element) =>
      void element.setAttribute(attribute, change(element.getAttribute(attribute) ?? "")),
  };
}

function completedPage(context: Context<App>, page: Response): Response {
  const origin = siteOrigin(context);
  const { pathname, search } = new URL(context.req.url);
  const absolute = (address: string): string => origin + pathOf(address);
  const hidden = hiddenGames(context.env);
  const offered = (ids: string): string =>
    ids
      .split(" ")
      .filter((id) => !hidden.includes(id))
      .join(" ");
  const discovery = (): string => oEmbedAddress(origin, pathname + search).replace("&", "&amp;");
  const rewriter = new HTMLRewriter()
    .on('link[rel="canonical"], link[hreflang]', changing("href", absolute))
    .on('meta[property="og:url"], meta[property="og:image"]', changing("content", absolute))
    .on('link[type="application/json+oembed"]', changing("href", discovery))
    .on("html[data-games]", changing("data-games", offered));
  for (const id of hidden)
    rewriter.on(`article[aria-labelledby="title-${id}"]`, { element: (box) => void box.remove() });
  return rewriter.transform(page);
}

/** The sitemap and robots.txt have at most one address a line. */
function completedList(context: Context<App>, text: string): string {
  const origin = siteOrigin(context);
  return text.replace(/^(<url><loc>|Sitemap: )([^<\n]*)(.*\n)/gm, (_, before, address, after) =>
    isHidden(context.env, pathOf(address)) ? "" : before + origin + pathOf(address) + after,
  );
}

export async function completed(context: Context<App>, file: Response): Promise<Response> {
  const isList = ["/sitemap.xml", "/robots.txt"].includes(context.req.path);
  const isPage = file.headers.get("Content-Type")?.includes("text/html");
  if (!file.body || !(isList || isPage)) return file;
  const copy = new Response(isList ? completedList(context, await file.text()) : file.body, file);
  // These tell of the file as it was built.
  copy.headers.delete("ETag");
  copy.headers.delete("Content-Length");
  return isList ? copy : completedPage(context, copy);
}
