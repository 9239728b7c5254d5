import * as v from "valibot";
import type { Game, Games } from "#shared/engine/game.ts";
// Only with raid.
import { cardReply, searchReply } from "#shared/games/raid/cards/replies.ts";
import { commandSchema, counter, newTableSchema } from "#shared/protocol/commands.ts";
import { STATUS_OF } from "#shared/protocol/errors.ts";
import { lobbyTableSchema, playNowSchema } from "#shared/protocol/lobby.ts";
import { playerCopySchema, playerWriteSchema } from "#shared/protocol/player.ts";
import { recordSchema } from "#shared/protocol/record.ts";
import {
  knockSchema,
  newRoomSchema,
  roomCommandSchema,
  roomSnapshotSchema,
} from "#shared/protocol/room.ts";
import { snapshotSchema } from "#shared/protocol/snapshot.ts";
import { SITE_NAME } from "#shared/text/site-name.ts";
import { jsonSchemaOf } from "./json-schema.ts";

const SCHEMAS = {
  Games: v.object({
    games: v.array(
      v.object({
        id: v.string(),
        rules: counter,
        seats: v.object({ min: counter, max: counter }),
        options: v.looseObject({}),
        bound: v.object({ rows: counter, bytes: counter }),
        presets: v.array(v.object({ id: v.string(), options: v.looseObject({}) })),
      }),
    ),
    keptDays: v.object({ unstarted: v.number(), idle: v.number(), room: v.number() }),
    contact: v.string(),
  }),
  Content: v.looseObject({
    game: v.string(),
    rules: counter,
    cards: v.looseObject({}),
    board: v.looseObject({}),
  }),
  NewTable: newTableSchema,
  Created: v.object({ id: v.string() }),
  Snapshot: snapshotSchema,
  Command: commandSchema,
  Done: v.object({ seq: counter }),
  Record: recordSchema,
  Chat: v.object({ events: v.array(v.looseObject({ type: v.literal("chat") })) }),
  NewRoom: newRoomSchema,
  CreatedRoom: v.object({ id: v.string(), code: v.string() }),
  Knock: knockSchema,
  RoomSnapshot: roomSnapshotSchema,
  RoomCommand: roomCommandSchema,
  Lobby: v.object({ tables: v.array(lobbyTableSchema) }),
  PlayNow: playNowSchema,
  PlayerCopy: playerCopySchema,
  PlayerWrite: playerWriteSchema,
  // Only with raid.
  Cards: searchReply,
  // Only with raid.
  Card: cardReply,
  OEmbed: v.looseObject({ type: v.literal("rich"), html: v.string() }),
  Push: v.object({ publicKey: v.string() }),
  OpenApi: v.looseObject({ openapi: v.string() }),
  Health: v.object({ ok: v.boolean() }),
  Error: v.object({
    error: v.object({
      code: v.pipe(v.string(), v.examples(Object.keys(STATUS_OF))),
      message: v.string(),
      reason: v.optional(v.string()),
    }),
  }),
};

type Name = keyof typeof SCHEMAS;

function json(name: Name): object {
  return { "application/json": { schema: { $ref: `#/components/schemas/${name}` } } };
}

const refusal = { description: "A refusal", content: json("Error") };

function get(operationId: string, summary: string, reply: Name, more: object = {}): object {
  const responses = { 200: { description: summary, content: json(reply) }, default: refusal };
  return { get: { operationId, summary, responses, ...more } };
}

function post(
  operationId: string,
  summary: string,
  body: Name,
  status: number,
  reply: Name,
): object {
  return {
    post: {
      operationId,
      summary,
      security: [{ key: [] }],
      requestBody: { required: true, content: json(body) },
      responses: { [status]: { description: summary, content: json(reply) }, default: refusal },
    },
  };
}

function socket(operationId: string, summary: string): object {
  return {
    get: {
      operationId,
      summary,
      responses: { 101: { description: "The socket is open" }, default: refusal },
    },
  };
}

function parameter(name: string, place: "path" | "query"): object {
  return { name, in: place, required: place === "path", schema: { type: "string" } };
}

/** A game `old-maid` would have `OldMaidMove` and `OldMaidOptions`. */
function schemasOf({ id, move, options }: Game): [string, v.GenericSchema][] {
  const name = id.replace(/(?:^|-)(\w)/g, (_, letter: string) => letter.toUpperCase());
  return [
    [`${name}Move`, move],
    [`${name}Options`, options],
  ];
}

const DESCRIPTION =
  "A table's `move`, `moves` and `options` follow the schemas named after its game, which end in `Move` and `Options`.";

export function openApi(games: Games): object {
  const schemas = [...Object.entries(SCHEMAS), ...[...games.values()].flatMap(schemasOf)];
  const parameters = [parameter("id", "path")];
  return {
    openapi: "3.1.0",
    info: { title: SITE_NAME, version: "1", description: DESCRIPTION },
    paths: {
      "/api/games": get("listGames", "The games on offer", "Games"),
      "/api/games/{id}/content": {
        parameters,
        ...get("getContent", "A game's cards and board", "Content"),
      },
      "/api/tables": post("createTable", "Make a table", "NewTable", 201, "Created"),
      "/api/tables/{id}": {
        parameters,
        ...get("getTable", "The table as this key sees it", "Snapshot", {
          security: [{ key: [] }, {}],
        }),
      },
      "/api/tables/{id}/commands": {
        parameters,
        ...post("sendCommand", "Send a command", "Command", 200, "Done"),
      },
      "/api/tables/{id}/record": {
        parameters,
        ...get("getRecord", "The record of a finished table", "Record", {
          security: [{ key: [] }, {}],
        }),
      },
      "/api/tables/{id}/chat": {
        parameters,
        ...get("getChat", "The last lines of a table's chat", "Chat", {
          security: [{ key: [] }, {}],
        }),
      },
      "/api/tables/{id}/ws": {
        parameters,
        ...socket("followTable", "Follow the table over a WebSocket"),
      },
      "/api/rooms": post("createRoom", "Make a room", "NewRoom", 201, "CreatedRoom"),
      "/api/rooms/knock": post(
        "knock",
        "Ask to be let into the room that has a code",
        "Knock",
        200,
        "Created",
      ),
      "/api/rooms/{id}": {
        parameters,
        ...get("getRoom", "The room as this key sees it", "RoomSnapshot", {
          security: [{ key: [] }, {}],
        }),
      },
      "/api/rooms/{id}/commands": {
        parameters,
        ...post("sendRoomCommand", "Send a room a command", "RoomCommand", 200, "Done"),
      },
      "/api/rooms/{id}/ws": {
        parameters,
        ...socket("followRoom", "Follow the room over a WebSocket"),
      },
      "/api/lobby": get("listTables", "Listed tables with a free seat", "Lobby", {
        parameters: [parameter("game", "query"), parameter("language", "query")],
      }),
      "/api/lobby/play": post(
        "playNow",
        "Sit with someone who is waiting, or open a table",
        "PlayNow",
        200,
        "Created",
      ),
      "/api/player": {
        ...get("getPlayer", "The encrypted copy that this key holds", "PlayerCopy", {
          security: [{ key: [] }],
          parameters: [parameter("known", "query")],
        }),
        ...post(
          "writePlayer",
          "Replace that copy, if nobody has since",
          "PlayerWrite",
          200,
          "PlayerCopy",
        ),
        delete: {
          operationId: "erasePlayer",
          summary: "Erase that copy",
          security: [{ key: [] }],
          responses: {
            200: { description: "It is gone", content: json("Health") },
            default: refusal,
          },
        },
      },
      // Only with raid.
      "/api/cards": get(
        "searchCards",
        "Pokémon cards, by name, by set code and number, or by printed number",
        "Cards",
        {
          parameters: ["language", "name", "set", "number"].map((name) => parameter(name, "query")),
        },
      ),
      // Only with raid.
      "/api/cards/{id}": {
        parameters,
        ...get("getCard", "One Pokémon card, read for a raid", "Card", {
          parameters: [parameter("language", "query")],
        }),
      },
      "/api/oembed": get("getOEmbed", "How to embed a page of this site", "OEmbed", {
        parameters: ["url", "maxwidth", "maxheight"].map((name) => parameter(name, "query")),
      }),
      "/api/push": get(
        "getPushKey",
        "The key to which a browser binds its push subscription",
        "Push",
      ),
      "/api/openapi.json": get("getOpenApi", "This document", "OpenApi"),
      "/api/health": get("getHealth", "Whether the Worker is up", "Health"),
    },
    components: {
      securitySchemes: { key: { type: "http", scheme: "bearer" } },
      schemas: Object.fromEntries(schemas.map(([name, schema]) => [name, jsonSchemaOf(schema)])),
    },
  };
}
