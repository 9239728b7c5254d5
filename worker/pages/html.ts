import { html } from "hono/html";
import { SITE_NAME } from "#shared/text/site-name.ts";

/** Adds tags to a page's head. `html` escapes whatever is put into them. */
export function withHead(page: Response, tags: ReturnType<typeof html>): Response {
  const head = {
    element: async (element: Element) => void element.append(String(await tags), { html: true }),
  };
  return new HTMLRewriter().on("head", head).transform(page);
}

export function oEmbedLink(url: URL): ReturnType<typeof html> {
  const href = `${url.origin}/api/oembed?${new URLSearchParams({ url: url.href, format: "json" })}`;
  return html`<link rel="alternate" type="application/json+oembed" href="${href}" title="${SITE_NAME}">`;
}
