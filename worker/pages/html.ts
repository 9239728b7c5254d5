import type { Context } from "hono";
import { html } from "hono/html";
import { oEmbedAddress } from "#shared/protocol/pages.ts";
import { SITE_NAME } from "#shared/text/site-name.ts";
import type { App } from "../api/http.ts";
import { siteOrigin } from "./origin.ts";

/** Adds tags to a page's head. `html` escapes whatever is put into them. */
export function withHead(page: Response, tags: ReturnType<typeof html>): Response {
  const head = {
    element: async (element: Element) => void element.append(String(await tags), { html: true }),
  };
  return new HTMLRewriter().on("head", head).transform(page);
}

export function oEmbedLink(context: Context<App>): ReturnType<typeof html> {
  const { pathname, search } = new URL(context.req.url);
  const href = oEmbedAddress(siteOrigin(context), pathname + search);
  return html`<link rel="alternate" type="application/json+oembed" href="${href}" title="${SITE_NAME}">`;
}
