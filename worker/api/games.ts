import { Hono } from "hono";
import { etag, RETAINED_304_HEADERS } from "hono/etag";
import { parse } from "valibot";
import { optionsOf } from "#shared/engine/presets.ts";
import { fail } from "#shared/protocol/errors.ts";
import { boundOf } from "#shared/table/bound.ts";
import { gamesOnOffer, keptDays, roomDays } from "../env.ts";
import { type App, refuse } from "./http.ts";
import { jsonSchemaOf } from "./json-schema.ts";

/** A page on another site may read a 304 only if it says so again. */
const retainedHeaders = [...RETAINED_304_HEADERS, "access-control-allow-origin"];

export const games = new Hono<App>()
  .get("/", (context) =>
    context.json({
      games: [...gamesOnOffer(context.env).values()].map((game) => ({
        id: game.id,
        rules: game.rules,
        seats: game.seats(parse(game.options, {})),
        options: jsonSchemaOf(game.options),
        bound: boundOf(game),
        presets: game.presets.map((preset) => ({
          id: preset.id,
          options: optionsOf(game, preset),
        })),
      })),
      keptDays: {
        unstarted: keptDays(context.env, false),
        idle: keptDays(context.env, true),
        room: roomDays(context.env),
      },
      contact: context.env.CONTACT?.trim() ?? "",
    }),
  )
  .get("/:id/content", etag({ retainedHeaders }), (context) => {
    const offered = gamesOnOffer(context.env);
    const game = offered.get(context.req.param("id"));
    if (!game) {
      const ids = [...offered.keys()].join(", ");
      return refuse(context, fail("not_found", `There is no such game here, only ${ids}`));
    }
    context.header("Cache-Control", "public, max-age=3600");
    return context.json({ game: game.id, rules: game.rules, ...game.content() });
  });
