import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import { type Context, Hono } from "hono";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { digest } from "#shared/engine/chance.ts";
import { isRecord } from "#shared/engine/json.ts";
import { commandSchema, newTableSchema } from "#shared/protocol/commands.ts";
import { CLOSE, fail, NO_TABLE } from "#shared/protocol/errors.ts";
import { LIMITS } from "#shared/protocol/limits.ts";
import { createTable } from "#shared/table/create.ts";
import { addressOf, isWithin } from "../address.ts";
import { gamesOnOffer } from "../env.ts";
import type { LongReply } from "../table/reply.ts";
import { refuseSocket } from "../table/socket.ts";
import type { TableObject } from "../table/table-object.ts";
import { type App, readBody, readKey, refuse } from "./http.ts";
import { isTableId, tableId } from "./table-id.ts";

const ATTEMPTS = 3;

export const TOO_MANY_TABLES = fail(
  "slow_down",
  "Too many tables from this address: wait a minute",
);

export function randomText(): string {
  return bytesToHex(randomBytes(32));
}

/** Every call is safe to repeat: a move has its `n`, and any other command is given a nonce. */
async function ask(
  context: Context<App>,
  id: string,
  call: (table: DurableObjectStub<TableObject>) => Promise<LongReply>,
): Promise<Response> {
  if (!isTableId(id)) return refuse(context, NO_TABLE);
  for (let attempt = 1; ; attempt++) {
    try {
      const { status, body } = await call(context.env.TABLES.getByName(id));
      const headers = { "Content-Type": "application/json" };
      return context.body(body, status as ContentfulStatusCode, headers);
    } catch (error) {
      const retryable = isRecord(error) && error.retryable && !error.overloaded;
      if (!retryable || attempt === ATTEMPTS) throw error;
    }
  }
}

/** Null for a spectator. */
function keyHashOf(context: Context<App>): string | null {
  const key = readKey(context);
  return "error" in key ? null : digest(key.value);
}

export const tables = new Hono<App>()
  .post("/", async (context) => {
    const limit = LIMITS.newTableBytes;
    const request = await readBody(context, newTableSchema, { what: "A new table", limit });
    const key = readKey(context);
    if ("error" in key) return refuse(context, key);
    if ("error" in request) return refuse(context, request);
    const id = tableId(key.value, request.value.nonce ?? randomText());
    const birth = { id, seed: randomText(), host: digest(key.value), now: Date.now() };
    const table = createTable(gamesOnOffer(context.env), request.value, birth);
    if ("error" in table) return refuse(context, table);
    const address = addressOf(context.req.raw);
    if (!(await isWithin(context.env, "NEW_TABLES", address)))
      return refuse(context, TOO_MANY_TABLES);
    return ask(context, id, (stub) => stub.create(JSON.stringify(table), address));
  })

  .get("/:id", (context) =>
    ask(context, context.req.param("id"), (stub) => stub.snapshot(keyHashOf(context))),
  )

  .post("/:id/commands", async (context) => {
    const limit = LIMITS.commandBytes;
    const read = await readBody(context, commandSchema, { what: "A command", limit });
    const key = readKey(context);
    if ("error" in key) return refuse(context, key);
    if ("error" in read) return refuse(context, read);
    const command = read.value;
    if (command.type !== "move") command.nonce ??= randomText();
    const json = JSON.stringify(command);
    const sender = { key: digest(key.value), address: addressOf(context.req.raw) };
    return ask(context, context.req.param("id"), (stub) => stub.command(sender, json));
  })

  .get("/:id/record", async (context) => {
    const address = addressOf(context.req.raw);
    if (!(await isWithin(context.env, "RECORDS", address))) {
      return refuse(
        context,
        fail("slow_down", "Too many records from this address: wait a minute"),
      );
    }
    return ask(context, context.req.param("id"), (stub) =>
      stub.record(keyHashOf(context), address),
    );
  })

  .get("/:id/ws", (context) => {
    const id = context.req.param("id");
    if (context.req.header("Upgrade")?.toLowerCase() !== "websocket") {
      return refuse(context, fail("invalid", "This route takes a WebSocket upgrade"));
    }
    if (!isTableId(id)) return refuseSocket(CLOSE.noTable, NO_TABLE);
    return context.env.TABLES.getByName(id).fetch(context.req.raw);
  });
