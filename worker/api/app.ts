import { Hono } from "hono";
import { cors } from "hono/cors";
import { routePath } from "hono/route";
import { CLOSE, fail, NO_GAME } from "#shared/protocol/errors.ts";
import { lacksGame } from "#shared/table/keeper.ts";
import { workerTally } from "../desk/tally.ts";
import { gamesOnOffer } from "../env.ts";
import { refuseSocket } from "../live/socket.ts";
import { logError } from "../log.ts";
import { pages } from "../pages/pages.ts";
import { pushKeys } from "../push/keys.ts";
import { admin } from "./admin.ts";
// Only with raid.
import { cards } from "./cards.ts";
import { games } from "./games.ts";
import { type App, isUpgrade, refuse } from "./http.ts";
import { lobby } from "./lobby.ts";
import { oembed } from "./oembed.ts";
import { openApi } from "./openapi.ts";
import { player } from "./player.ts";
import { rooms } from "./rooms.ts";
import { tables } from "./tables.ts";

const openCors = cors({ allowHeaders: ["Authorization", "Content-Type"], maxAge: 86_400 });

export const app = new Hono<App>()
  .use("/api/*", (context, next) => {
    // The headers of a 101 cannot be changed.
    if (context.req.header("Upgrade")) return next();
    context.header("Cache-Control", "no-store");
    context.header("X-Content-Type-Options", "nosniff");
    return openCors(context, next);
  })
  .route("/api/admin", admin)
  .route("/api/games", games)
  .route("/api/tables", tables)
  .route("/api/rooms", rooms)
  .route("/api/lobby", lobby)
  .route("/api/player", player)
  // Only with raid.
  .route("/api/cards", cards)
  .route("/api/oembed", oembed)
  .route("/", pages)
  .get("/api/openapi.json", (context) => context.json(openApi(gamesOnOffer(context.env))))
  .get("/api/push", async (context) => {
    const { publicKey } = await pushKeys(context.env, new URL(context.req.url).hostname);
    return context.json({ publicKey });
  })
  .get("/api/health", (context) => context.json({ ok: true }))
  .notFound((context) => refuse(context, fail("not_found", "There is no such route")))
  .onError((error, context) => {
    if (lacksGame(error))
      return isUpgrade(context) ? refuseSocket(CLOSE.barred, NO_GAME) : refuse(context, NO_GAME);
    logError("request_failed", error, { route: routePath(context) });
    workerTally(context.env).error("", "request_failed");
    return refuse(context, fail("unavailable", "The server could not answer: try again"));
  });
