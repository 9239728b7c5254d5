import { Hono } from "hono";
import * as v from "valibot";
import { digest } from "#shared/engine/chance.ts";
import { languageSchema } from "#shared/protocol/commands.ts";
import { LIMITS } from "#shared/protocol/limits.ts";
import { playNowSchema } from "#shared/protocol/lobby.ts";
import { readAs } from "#shared/protocol/read.ts";
import { addressOf, isWithin } from "../address.ts";
import { workerTally } from "../desk/tally.ts";
import { type Env, gamesOnOffer } from "../env.ts";
import { randomText, tableId } from "../ids.ts";
import { originOf } from "../lobby/posting.ts";
import { type App, readBody, readKey, refuse } from "./http.ts";
import { TOO_MANY_TABLES } from "./tables.ts";

function offered(env: Env): v.PicklistSchema<string[], undefined> {
  return v.picklist([...gamesOnOffer(env).keys()]);
}

export const lobby = new Hono<App>()
  .get("/", async (context) => {
    const { env, req } = context;
    const games = offered(env);
    const filter = v.object({ game: v.optional(games), language: v.optional(languageSchema) });
    const query = readAs(filter, req.query());
    if ("error" in query) return refuse(context, query);
    const { game, language = null } = query.value;
    const address = addressOf(req.raw);
    const shards = await Promise.allSettled(
      (game ? [game] : games.options).map((id) =>
        env.LOBBIES.getByName(id).list(language, originOf(id, address)),
      ),
    );
    workerTally(env).count("", { requests: shards.length });
    const [first] = shards;
    if (first?.status === "rejected" && shards.every(({ status }) => status === "rejected")) {
      throw first.reason;
    }
    const tables = shards
      .flatMap((shard) => (shard.status === "fulfilled" ? [...shard.value] : []))
      .sort((a, b) => Math.sign(b.present) - Math.sign(a.present));
    return context.json({ tables });
  })

  .post("/play", async (context) => {
    const { env, req } = context;
    const schema = v.object({ ...playNowSchema.entries, game: offered(env) });
    const limit = LIMITS.commandBytes;
    const request = await readBody(context, schema, { what: "A request to play", limit });
    const key = readKey(context);
    if ("error" in key) return refuse(context, key);
    if ("error" in request) return refuse(context, request);
    const sender = { key: digest(key.value), address: addressOf(req.raw) };
    if (!(await isWithin(env, "NEW_TABLES", sender.address)))
      return refuse(context, TOO_MANY_TABLES);
    const { game } = request.value;
    const spare = { id: tableId(key.value, `play ${game}`), seed: randomText() };
    const pairing = await env.LOBBIES.getByName(game).pair({ ...request.value, ...spare, sender });
    return "error" in pairing ? refuse(context, pairing) : context.json(pairing);
  });
