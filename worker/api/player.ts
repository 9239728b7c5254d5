import { type Context, Hono } from "hono";
import { digest } from "#shared/engine/chance.ts";
import { fail } from "#shared/protocol/errors.ts";
import { PLAYER_LIMITS } from "#shared/protocol/limits.ts";
import { playerWriteSchema } from "#shared/protocol/player.ts";
import { addressOf, isWithin } from "../address.ts";
import type { Reply } from "../live/reply.ts";
import type { PlayerObject } from "../player/player-object.ts";
import { type App, forward, readBody, readKey, refuse } from "./http.ts";

const TOO_MANY = fail(
  "slow_down",
  "Too many requests for players from this address: wait a minute",
);
const BODY = { what: "A player's copy", limit: PLAYER_LIMITS.blobLength + 1024 };

/** The key alone names the object, so no URL tells one player from another. */
async function ask(
  context: Context<App>,
  limit: "PLAYER_CALLS" | "NEW_PLAYERS",
  call: (player: DurableObjectStub<PlayerObject>) => Promise<Reply>,
): Promise<Response> {
  const key = readKey(context);
  if ("error" in key) return refuse(context, key);
  if (!(await isWithin(context.env, limit, addressOf(context.req.raw)))) {
    return refuse(context, TOO_MANY);
  }
  return forward(context, () => call(context.env.PLAYERS.getByName(digest(key.value))));
}

export const player = new Hono<App>()
  .get("/", (context) =>
    ask(context, "PLAYER_CALLS", (stub) => stub.read(Number(context.req.query("known")))),
  )

  .post("/", async (context) => {
    const body = await readBody(context, playerWriteSchema, BODY);
    if ("error" in body) return refuse(context, body);
    const limit = body.value.version === 0 ? "NEW_PLAYERS" : "PLAYER_CALLS";
    return ask(context, limit, (stub) => stub.write(body.value));
  })

  .delete("/", (context) => ask(context, "PLAYER_CALLS", (stub) => stub.erase()));
