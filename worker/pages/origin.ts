import type { Context } from "hono";
import type { App } from "../api/http.ts";

/** The origin that a request came to. Behind a proxy the Worker itself is reached over plain HTTP. */
export function askedOrigin({ req }: Context<App>): string {
  const { origin, host } = new URL(req.url);
  return req.header("X-Forwarded-Proto")?.startsWith("https") ? `https://${host}` : origin;
}

/** The origin to write in a page: the host's `SITE_URL`, or else the one that was asked. */
export function siteOrigin(context: Context<App>): string {
  const given = /^https?:\/\/[^/\s]+/i.exec(context.env.SITE_URL?.trim() ?? "");
  return given?.[0].toLowerCase() ?? askedOrigin(context);
}
