import { type Context, Hono } from "hono";
import { digest } from "#shared/engine/chance.ts";
import { commandSchema, newTableSchema } from "#shared/protocol/commands.ts";
import { CLOSE, fail, NO_TABLE } from "#shared/protocol/errors.ts";
import { LIMITS } from "#shared/protocol/limits.ts";
import { createTable } from "#shared/table/create.ts";
import { addressOf, isWithin } from "../address.ts";
import { gamesOnOffer } from "../env.ts";
import { isTableId, randomText, tableId } from "../ids.ts";
import type { LongReply } from "../live/reply.ts";
import { refuseSocket } from "../live/socket.ts";
import type { TableObject } from "../table/table-object.ts";
import {
  type App,
  forward,
  isUpgrade,
  keyHashOf,
  NO_UPGRADE,
  readBody,
  readKey,
  refuse,
} from "./http.ts";

export const TOO_MANY_TABLES = fail(
  "slow_down",
  "Too many tables from this address: wait a minute",
);

const TOO_MANY_READS = fail("slow_down", "Too many records from this address: wait a minute");

function ask(
  context: Context<App>,
  id: string,
  call: (table: DurableObjectStub<TableObject>) => Promise<LongReply>,
): Response | Promise<Response> {
  if (!isTableId(id)) return refuse(context, NO_TABLE);
  return forward(context, () => call(context.env.TABLES.getByName(id)));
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
    if (!(await isWithin(context.env, "RECORDS", address))) return refuse(context, TOO_MANY_READS);
    return ask(context, context.req.param("id"), (stub) =>
      stub.record(keyHashOf(context), address),
    );
  })

  .get("/:id/chat", async (context) => {
    const address = addressOf(context.req.raw);
    if (!(await isWithin(context.env, "RECORDS", address))) return refuse(context, TOO_MANY_READS);
    return ask(context, context.req.param("id"), (stub) => stub.chat(keyHashOf(context), address));
  })

  .get("/:id/ws", (context) => {
    const id = context.req.param("id");
    if (!isUpgrade(context)) return refuse(context, NO_UPGRADE);
    if (!isTableId(id)) return refuseSocket(CLOSE.noTable, NO_TABLE);
    return context.env.TABLES.getByName(id).fetch(context.req.raw);
  });
