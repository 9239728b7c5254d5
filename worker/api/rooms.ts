import { type Context, Hono } from "hono";
import type { GenericSchema } from "valibot";
import { digest } from "#shared/engine/chance.ts";
import { CLOSE, type Failure, fail, NO_ROOM, NO_TABLE } from "#shared/protocol/errors.ts";
import { LIMITS } from "#shared/protocol/limits.ts";
import { readCode, readRoomId } from "#shared/protocol/links.ts";
import { knockSchema, newRoomSchema, roomCommandSchema } from "#shared/protocol/room.ts";
import { NO_CODE } from "#shared/room/door.ts";
import { addressOf, isWithin } from "../address.ts";
import { isRoomDoor, isTableId, randomText, roomDoor } from "../ids.ts";
import type { Sender } from "../live/conversation.ts";
import type { Reply } from "../live/reply.ts";
import { refuseSocket } from "../live/socket.ts";
import type { RoomObject } from "../room/room-object.ts";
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

const TOO_MANY_GUESSES = fail("slow_down", "Too many codes from this address: wait a minute");

function ask(
  context: Context<App>,
  id: string,
  call: (room: DurableObjectStub<RoomObject>, pass: string) => Promise<Reply>,
): Response | Promise<Response> {
  const { door, pass } = readRoomId(id);
  if (!isRoomDoor(door)) return refuse(context, NO_ROOM);
  return forward(context, () => call(context.env.ROOMS.getByName(door), pass));
}

async function readPost<T>(
  context: Context<App>,
  schema: GenericSchema<unknown, T>,
): Promise<{ key: string; sender: Sender; body: T } | Failure> {
  const body = await readBody(context, schema, { what: "A command", limit: LIMITS.commandBytes });
  const key = readKey(context);
  if ("error" in key) return key;
  if ("error" in body) return body;
  const sender = { key: digest(key.value), address: addressOf(context.req.raw) };
  return { key: key.value, sender, body: body.value };
}

export const rooms = new Hono<App>()
  .post("/", async (context) => {
    const post = await readPost(context, newRoomSchema);
    if ("error" in post) return refuse(context, post);
    const { table = null, nonce = randomText() } = post.body;
    if (table !== null && !isTableId(table)) return refuse(context, NO_TABLE);
    const door = roomDoor(post.key, nonce);
    return ask(context, door, (room) => room.create(door, post.sender, table));
  })

  .post("/knock", async (context) => {
    const post = await readPost(context, knockSchema);
    if ("error" in post) return refuse(context, post);
    const { sender, body } = post;
    // Counted before the code is looked up, or a guesser over the limit would still learn of a hit.
    if (!(await isWithin(context.env, "CODE_TRIES", sender.address))) {
      return refuse(context, TOO_MANY_GUESSES);
    }
    const code = readCode(body.code);
    const door = code && (await context.env.CODES.getByName(code).door());
    if (!code || !door) return refuse(context, NO_CODE);
    return ask(context, door, (room) => room.knock(sender, { ...body, code }));
  })

  .get("/:id", (context) =>
    ask(context, context.req.param("id"), (room, pass) =>
      room.snapshot({ key: keyHashOf(context), pass }),
    ),
  )

  .post("/:id/commands", async (context) => {
    const post = await readPost(context, roomCommandSchema);
    if ("error" in post) return refuse(context, post);
    const json = JSON.stringify({ ...post.body, nonce: post.body.nonce ?? randomText() });
    return ask(context, context.req.param("id"), (room, pass) =>
      room.command(post.sender, pass, json),
    );
  })

  .get("/:id/ws", (context) => {
    if (!isUpgrade(context)) return refuse(context, NO_UPGRADE);
    const { door } = readRoomId(context.req.param("id"));
    if (!isRoomDoor(door)) return refuseSocket(CLOSE.noTable, NO_ROOM);
    return context.env.ROOMS.getByName(door).fetch(context.req.raw);
  });
