import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import { Hono, type MiddlewareHandler } from "hono";
import { fail, NO_TABLE } from "#shared/protocol/errors.ts";
import { addressOf } from "../address.ts";
import { deskOf } from "../env.ts";
import { isTableId } from "../ids.ts";
import { type App, refuse } from "./http.ts";

const NO_TOKEN = fail("no_key", "This needs the admin token, sent as Authorization: Bearer TOKEN");

/** Hashes are of one length, so the time taken tells nothing of the token, nor of its length. */
function isSame(given: string, token: string): boolean {
  return crypto.subtle.timingSafeEqual(sha256(utf8ToBytes(given)), sha256(utf8ToBytes(token)));
}

const guard: MiddlewareHandler<App> = async (context, next) => {
  const { env, req } = context;
  if (!env.ADMIN_TOKEN) return context.notFound();
  const given = /^Bearer +(.+)$/i.exec(req.header("Authorization") ?? "")?.[1];
  if (given === undefined) return refuse(context, NO_TOKEN);
  // Right tries count too: if they got past the limit, a guesser could still tell them apart.
  const { success } = await env.ADMIN_TRIES.limit({ key: addressOf(req.raw) });
  if (!success) return refuse(context, fail("slow_down", "Too many tries: wait a minute"));
  if (!isSame(given, env.ADMIN_TOKEN.trim())) {
    return refuse(context, fail("forbidden", "This is not the admin token"));
  }
  return next();
};

/** For the host of the site. These routes are no part of the public protocol. */
export const admin = new Hono<App>()
  .use(guard)
  .use("/tables/:id/*", async (context, next) =>
    isTableId(context.req.param("id")) ? next() : refuse(context, NO_TABLE),
  )
  .get("/", async (context) => context.json(await deskOf(context.env).overview()))

  .get("/tables/:id/record", async (context) => {
    const { status, body } = await context.env.TABLES.getByName(context.req.param("id")).review();
    return context.newResponse(body, status as 200, { "Content-Type": "application/json" });
  })

  .post("/tables/:id/dismiss", async (context) => {
    await deskOf(context.env).dismiss(context.req.param("id"));
    return context.json({ ok: true });
  })

  .post("/tables/:id/erase", async (context) => {
    const id = context.req.param("id");
    await context.env.TABLES.getByName(id).erase();
    await deskOf(context.env).dismiss(id);
    return context.json({ ok: true });
  });
