import type { Context } from "hono";
import { html } from "hono/html";
import { LANGUAGES, type Language } from "#shared/protocol/languages.ts";
import { type TableFiles, tableFilesOf } from "#shared/protocol/table-files.ts";
import type { App } from "../api/http.ts";
import { withHead } from "./html.ts";

/** Browsers list their languages best first. A wrong guess costs a few kilobytes and a round trip. */
function likelyLanguage(accepted = ""): Language {
  const codes = accepted.split(",").map((tag) => tag.trim().slice(0, 2).toLowerCase());
  return codes.flatMap((code) => LANGUAGES.filter((ours) => ours === code))[0] ?? "en";
}

/** A style sheet is only fetched: the app applies each in its turn. */
function preload(file: string): ReturnType<typeof html> {
  return file.endsWith(".css")
    ? html`<link rel="preload" as="style" crossorigin href="/${file}">`
    : html`<link rel="modulepreload" crossorigin href="/${file}">`;
}

/** Has a table's page ask at once for all that its board needs. In development there is no such list. */
export async function withPreloads(
  { env, req }: Context<App>,
  game: string,
  page: Response,
): Promise<Response> {
  const list = await env.ASSETS.fetch(new URL(tableFilesOf(game), req.url));
  if (!list.ok || !list.headers.get("Content-Type")?.includes("json")) return page;
  const files = (await list.json<TableFiles>())[likelyLanguage(req.header("Accept-Language"))];
  const preloading = withHead(page, html`${files.map(preload)}`);
  const { body, status, headers } = preloading;
  const answer = new Response(body, { status, headers });
  answer.headers.append("Vary", "Accept-Language");
  return answer;
}
