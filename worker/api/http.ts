import type { Context } from "hono";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import type { GenericSchema } from "valibot";
import { digest } from "#shared/engine/chance.ts";
import { isRecord } from "#shared/engine/json.ts";
import { keySchema } from "#shared/protocol/commands.ts";
import { type Failure, fail, NO_KEY, STATUS_OF } from "#shared/protocol/errors.ts";
import { type Read, readAs, readJson, tooLarge } from "#shared/protocol/read.ts";
import type { Env } from "../env.ts";
import type { LongReply } from "../live/reply.ts";

export interface App {
  Bindings: Env;
}

/** How much of an oversized body is read and dropped, so that its sender gets to hear the refusal. */
const DRAINED_BYTES = 16 * 1024 * 1024;

export function refuse(context: Context<App>, failure: Failure): Response {
  if (failure.error.code === "slow_down") context.header("Retry-After", "10");
  return context.json(failure, STATUS_OF[failure.error.code]);
}

export function readKey(context: Context<App>): Read<string> {
  const key = /^Bearer +(.+)$/i.exec(context.req.header("Authorization") ?? "")?.[1];
  if (key === undefined) return NO_KEY;
  const read = readAs(keySchema, key);
  return "error" in read ? fail("no_key", read.error.message) : read;
}

/** Null for a spectator. */
export function keyHashOf(context: Context<App>): string | null {
  const key = readKey(context);
  return "error" in key ? null : digest(key.value);
}

export const NO_UPGRADE = fail("invalid", "This route takes a WebSocket upgrade");

export function isUpgrade(context: Context<App>): boolean {
  return context.req.header("Upgrade")?.toLowerCase() === "websocket";
}

const ATTEMPTS = 3;

/** Answers as an object does. Every call is safe to repeat: a move has its `n`, and any other command is given a nonce. */
export async function forward(
  context: Context<App>,
  call: () => Promise<LongReply>,
): Promise<Response> {
  for (let attempt = 1; ; attempt++) {
    try {
      const { status, body } = await call();
      const headers = { "Content-Type": "application/json" };
      return context.body(body, status as ContentfulStatusCode, headers);
    } catch (error) {
      const retryable = isRecord(error) && error.retryable && !error.overloaded;
      if (!retryable || attempt === ATTEMPTS) throw error;
    }
  }
}

async function readText(request: Request, what: string, limit: number): Promise<Read<string>> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of request.body ?? []) {
    bytes += chunk.byteLength;
    if (bytes <= limit) chunks.push(chunk);
    else if (bytes > DRAINED_BYTES) break;
  }
  if (bytes > limit) return tooLarge(what, limit);
  const decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: false });
  try {
    return {
      value:
        chunks.map((chunk) => decoder.decode(chunk, { stream: true })).join("") + decoder.decode(),
    };
  } catch {
    return fail("invalid", "The body is not valid UTF-8");
  }
}

export async function readBody<T>(
  context: Context<App>,
  schema: GenericSchema<unknown, T>,
  { what, limit }: { what: string; limit: number },
): Promise<Read<T>> {
  const text = await readText(context.req.raw, what, limit);
  if ("error" in text) return text;
  const json = readJson(text.value);
  return "error" in json ? json : readAs(schema, json.value);
}
