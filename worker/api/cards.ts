import { type Context, Hono } from "hono";
import {
  type CardReply,
  cardQuery,
  type SearchReply,
  searchQuery,
} from "#shared/games/raid/cards/replies.ts";
import { UNPLAYABLE } from "#shared/games/raid/cards/tcgdex.ts";
import { warmUp } from "#shared/games/raid/cards/warm-up.ts";
import { fail } from "#shared/protocol/errors.ts";
import { readAs } from "#shared/protocol/read.ts";
import { addressOf, isWithin } from "../address.ts";
import { cardById } from "../cards/by-id.ts";
import { search } from "../cards/search.ts";
import { CardService, ServiceError } from "../cards/service.ts";
import { logError } from "../log.ts";
import { type App, refuse } from "./http.ts";

// Start-up has a second of CPU, where a request on the free plan has 10 ms.
warmUp();

function lasting(context: Context<App>, reply: SearchReply | CardReply): Response {
  context.header("Cache-Control", "public, max-age=3600");
  return context.json(reply);
}

export const cards = new Hono<App>()
  .use(async (context, next) => {
    if (await isWithin(context.env, "CARDS", addressOf(context.req.raw))) return next();
    const why = "Too many card searches from this address: wait a minute";
    return refuse(context, fail("slow_down", why, "service_busy"));
  })
  .get("/", async (context) => {
    const query = readAs(searchQuery, context.req.query());
    if ("error" in query) return refuse(context, query);
    return lasting(context, await search(new CardService(context.env), query.value));
  })
  .get("/:id", async (context) => {
    const query = readAs(cardQuery, { ...context.req.query(), id: context.req.param("id") });
    if ("error" in query) return refuse(context, query);
    const { language, id } = query.value;
    const read = await cardById(new CardService(context.env), language, id);
    if (read === null) return refuse(context, fail("not_found", `There is no card ${id}`));
    if ("card" in read) return lasting(context, read);
    if ("problem" in read)
      return refuse(
        context,
        fail("invalid", `Card ${id} cannot be read: ${read.problem}`, "unreadable"),
      );
    return refuse(
      context,
      fail("invalid", `${read.name} ${UNPLAYABLE[read.unplayable]}`, read.unplayable),
    );
  })
  .onError((error, context) => {
    if (!(error instanceof ServiceError)) throw error;
    logError("card_service_failed", error, { reason: error.reason });
    const code = error.reason === "service_busy" ? "slow_down" : "unavailable";
    return refuse(context, fail(code, error.message, error.reason));
  });
