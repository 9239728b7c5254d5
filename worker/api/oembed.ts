import { Hono } from "hono";
import { html } from "hono/html";
import { GAMES } from "#shared/games/registry.ts";
import { fail } from "#shared/protocol/errors.ts";
import { LANGUAGES } from "#shared/protocol/languages.ts";
import { SITE_NAME } from "#shared/text/site-name.ts";
import { isTableId } from "../ids.ts";
import { askedOrigin, siteOrigin } from "../pages/origin.ts";
import { type App, refuse } from "./http.ts";

const PERMISSIONS = "clipboard-write; fullscreen; screen-wake-lock; web-share; autoplay";
const ATTRIBUTES = ["lang", "boss", "level", "mode", "theme", "name", "accent"];

/** The frame that shows a page of this site, or null if that page cannot be embedded. */
function frameOf(page: URL): URL | null {
  const lang = LANGUAGES.find((code) => page.pathname === `/${code}/raid`);
  const table = /^\/(?:t|embed\/table)\/(\w+)$/.exec(page.pathname)?.[1];
  const isRaid = GAMES.has("raid") && (!!lang || /^(\/embed)?\/raid\/?$/.test(page.pathname));
  if (!isRaid && !(table && isTableId(table))) return null;
  const frame = new URL(isRaid ? "/embed/raid" : `/embed/table/${table}`, page);
  frame.search = String(
    new URLSearchParams([...page.searchParams].filter(([name]) => ATTRIBUTES.includes(name))),
  );
  if (lang) frame.searchParams.set("lang", lang);
  return frame;
}

/** A page that was built with no address for the site names itself by its path. */
function addressOf(text: string, origin: string): URL | null {
  try {
    return new URL(text.startsWith("/") ? origin + text : text);
  } catch {
    return null;
  }
}

function atMost(usual: number, limit: string | undefined): number {
  return Number(limit) >= 1 ? Math.min(usual, Math.floor(Number(limit))) : usual;
}

export const oembed = new Hono<App>().get("/", async (context) => {
  const { url = "", format = "json", maxwidth, maxheight } = context.req.query();
  // The oEmbed specification asks for this status.
  if (format !== "json") return context.json(fail("invalid", "format: only json is offered"), 501);
  const origin = siteOrigin(context);
  const page = addressOf(url, origin);
  if (!page)
    return refuse(context, fail("invalid", "url: give the address of a page of this site"));
  const isOurs = [origin, askedOrigin(context)].some((own) => new URL(own).host === page.host);
  const frame = isOurs && page.protocol.startsWith("http") ? frameOf(page) : null;
  if (!frame)
    return refuse(
      context,
      fail("not_found", "url: only this site's tables and helper can be embedded"),
    );

  const [width, height] = [atMost(720, maxwidth), atMost(760, maxheight)];
  const iframe =
    await html`<iframe src="${frame.href}" width="${width}" height="${height}" title="${SITE_NAME}" allow="${PERMISSIONS}" style="border:0;max-width:100%"></iframe>`;
  return context.json({
    version: "1.0",
    type: "rich",
    title: SITE_NAME,
    provider_name: SITE_NAME,
    provider_url: origin,
    width,
    height,
    html: String(iframe),
  });
});
