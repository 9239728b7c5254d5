import { type Context, Hono } from "hono";
import { html } from "hono/html";
import { SHELL, tidyPath } from "#shared/protocol/links.ts";
import type { Snapshot } from "#shared/protocol/snapshot.ts";
import { SITE_NAME } from "#shared/text/site-name.ts";
import type { App } from "../api/http.ts";
import { gamesOnOffer } from "../env.ts";
import { isTableId } from "../ids.ts";
import { oEmbedLink, withHead } from "./html.ts";
import { withPreloads } from "./preloads.ts";

/** What the build writes for each game and language, from the client's words. */
interface Preview {
  title: string;
  tagline: string;
  invitations: Record<Snapshot["status"], string>;
}

function asset({ env, req }: Context<App>, path: string): Promise<Response> {
  return env.ASSETS.fetch(new URL(path, req.url));
}

/** The one page that other sites may frame. A sandboxed frame has no origin, so `'self'` is spelt out. */
async function embedded(context: Context<App>): Promise<Response> {
  const url = new URL(context.req.url);
  const found = await asset(context, "/embed/");
  const page = new Response(found.body, found);
  const policy = page.headers.get("Content-Security-Policy");
  if (policy) {
    const own = `'self' ${url.origin} ${url.origin.replace("http", "ws")}`;
    page.headers.set(
      "Content-Security-Policy",
      policy.replace(/; frame-ancestors [^;]*/, "").replaceAll("'self'", own),
    );
  }
  return withHead(page, oEmbedLink(url));
}

async function snapshotOf({ env }: Context<App>, id: string): Promise<Snapshot | null> {
  const reply = isTableId(id) ? await env.TABLES.getByName(id).snapshot(null) : null;
  return reply?.status === 200 ? JSON.parse(reply.body) : null;
}

/** A table's link, with what a messaging app needs for a preview. It names no player. */
async function table(context: Context<App>): Promise<Response> {
  const page = await asset(context, SHELL);
  const snapshot = await snapshotOf(context, tidyPath(context.req.path).slice("/t/".length)).catch(
    () => null,
  );
  if (!snapshot) return page;

  const url = new URL(context.req.url);
  const language = snapshot.language ?? "fr";
  const preview = await asset(context, `/previews/${snapshot.game}.json`);
  if (!preview.headers.get("Content-Type")?.includes("json")) return page;
  const words = (await preview.json<Record<string, Preview>>())[language];
  const tags = html`<meta property="og:site_name" content="${SITE_NAME}">
    <meta property="og:title" content="${words?.title}">
    <meta property="og:description" content="${words?.invitations[snapshot.status]} ${words?.tagline}">
    <meta property="og:image" content="${url.origin}/previews/${snapshot.game}.jpg">
    <meta name="twitter:card" content="summary_large_image">
    <meta name="robots" content="noindex">
    ${oEmbedLink(url)}`;
  return withPreloads(context, snapshot.game, withHead(page, tags));
}

async function adminPage(context: Context<App>): Promise<Response> {
  const { body, headers } = await asset(context, SHELL);
  const page = new Response(body, { headers, status: context.env.ADMIN_TOKEN ? 200 : 404 });
  page.headers.set("X-Robots-Tag", "noindex");
  return page;
}

/** The few pages that static assets alone cannot serve. wrangler.toml sends these paths here. */
export const pages = new Hono<App>()
  .get("/embed/raid", (context) =>
    gamesOnOffer(context.env).has("raid") ? embedded(context) : context.notFound(),
  )
  .get("/embed/table/:id", embedded)
  .get("/embed/*", (context) => context.env.ASSETS.fetch(context.req.raw))
  .get("/raid", async (context) =>
    withHead(await asset(context, SHELL), oEmbedLink(new URL(context.req.url))),
  )
  .get("/admin", adminPage)
  .get("/t/:id", table)
  .get("/t/*", (context) => asset(context, SHELL));
