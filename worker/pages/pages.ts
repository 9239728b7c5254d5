import { type Context, Hono } from "hono";
import { GAMES } from "#shared/games/registry.ts";
import { SHELL, tidyPath } from "#shared/protocol/links.ts";
import { framedPolicy, shellOf } from "#shared/protocol/pages.ts";
import type { Snapshot } from "#shared/protocol/snapshot.ts";
import type { App } from "../api/http.ts";
import { isTableId } from "../ids.ts";
import { changing, completed, isHidden } from "./completed.ts";
import { oEmbedLink, withHead } from "./html.ts";
import { askedOrigin, siteOrigin } from "./origin.ts";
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

/** A page of the build, under another status. */
async function pageAs(context: Context<App>, path: string, status: number): Promise<Response> {
  const { body, headers } = await asset(context, path);
  const page = await completed(context, new Response(body, { headers, status }));
  page.headers.set("X-Robots-Tag", "noindex");
  return page;
}

/** A page that other sites may frame. */
async function embedded(context: Context<App>): Promise<Response> {
  const page = await pageAs(context, "/embed/", 200);
  const policy = page.headers.get("Content-Security-Policy");
  const origins = [askedOrigin(context), siteOrigin(context)];
  if (policy) page.headers.set("Content-Security-Policy", framedPolicy(policy, origins));
  return withHead(page, oEmbedLink(context));
}

/** A failure is no proof that the table is gone. */
async function snapshotOf(
  { env }: Context<App>,
  id: string,
): Promise<Snapshot | "gone" | "failed"> {
  if (!isTableId(id)) return "gone";
  try {
    const { status, body } = await env.TABLES.getByName(id).snapshot(null);
    if (status === 200) return JSON.parse(body);
    return status === 404 ? "gone" : "failed";
  } catch {
    return "failed";
  }
}

/** The shell of a table's game, with an invitation in the table's language. It names no player. */
async function invitation(context: Context<App>, snapshot: Snapshot): Promise<Response> {
  const preview = await asset(context, `/previews/${snapshot.game}.json`);
  if (!preview.headers.get("Content-Type")?.includes("json")) return pageAs(context, SHELL, 200);
  const page = await pageAs(context, shellOf(snapshot.game), 200);
  const words = (await preview.json<Record<string, Preview>>())[snapshot.language ?? "fr"];
  if (!words) return page;
  const description = `${words.invitations[snapshot.status]} ${words.tagline}`;
  return new HTMLRewriter()
    .on(
      'meta[property="og:title"]',
      changing("content", () => words.title),
    )
    .on(
      'meta[property="og:description"], meta[name="description"]',
      changing("content", () => description),
    )
    .transform(page);
}

async function table(context: Context<App>): Promise<Response> {
  const snapshot = await snapshotOf(context, tidyPath(context.req.path).slice("/t/".length));
  if (typeof snapshot === "string") return pageAs(context, SHELL, snapshot === "gone" ? 404 : 200);
  const page = withHead(await invitation(context, snapshot), oEmbedLink(context));
  return withPreloads(context, snapshot.game, page);
}

/** On Cloudflare only the paths in wrangler.toml come here. `tablee serve` sends every page. */
export const pages = new Hono<App>()
  .get("/embed/table/:id", embedded)
  .get("/admin", (context) => pageAs(context, SHELL, context.env.ADMIN_TOKEN ? 200 : 404))
  .on("GET", ["/t/*", "/T/*"], table)
  .get("*", async (context, next) => {
    const { path, raw } = context.req;
    if (path.startsWith("/api/")) return next();
    if (isHidden(context.env, path)) return pageAs(context, "/404", 404);
    if (path === "/embed/raid" && GAMES.has("raid")) return embedded(context);
    return completed(context, await context.env.ASSETS.fetch(raw));
  });
