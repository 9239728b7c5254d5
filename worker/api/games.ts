import { Hono } from "hono";
import { parse } from "valibot";
import { optionsOf } from "#shared/engine/presets.ts";
import { boundOf } from "#shared/table/bound.ts";
import { gamesOnOffer, keptDays, roomDays } from "../env.ts";
import type { App } from "./http.ts";
import { jsonSchemaOf } from "./json-schema.ts";

export const games = new Hono<App>().get("/", (context) =>
  context.json({
    games: [...gamesOnOffer(context.env).values()].map((game) => ({
      id: game.id,
      rules: game.rules,
      seats: game.seats(parse(game.options, {})),
      options: jsonSchemaOf(game.options),
      bound: boundOf(game),
      presets: game.presets.map((preset) => ({ id: preset.id, options: optionsOf(game, preset) })),
    })),
    keptDays: {
      unstarted: keptDays(context.env, false),
      idle: keptDays(context.env, true),
      room: roomDays(context.env),
    },
    contact: context.env.CONTACT?.trim() ?? "",
  }),
);
