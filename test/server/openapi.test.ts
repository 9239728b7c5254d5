import Ajv from "ajv/dist/2020.js";
import { afterAll, beforeAll, expect, test } from "vitest";
import { games, seeded } from "#shared/games/index.ts";
import { Caller } from "#test/fixtures/caller.ts";
import { startServer } from "#test/fixtures/server.ts";
import { serve } from "./kit.ts";

const NAMES = {
  raid: "Raid",
  harmone: "Harmone",
  aelwyn: "Aelwyn",
  "spell-master": "SpellMaster",
  hogwarts: "Hogwarts",
  quidditch: "Quidditch",
  voldemort: "Voldemort",
};
const MOVES_A_GAME = 400;

let server = null;
let caller = null;
const ajv = new Ajv({ strict: false });

beforeAll(async () => {
  server = await startServer();
  caller = new Caller(server.origin);
  ajv.addSchema((await caller.request("openapi.json")).body, "api");
});
afterAll(() => server.kill());

function faultsOf(name, value) {
  const validate = ajv.getSchema(`api#/components/schemas/${name}`);
  return validate(value) ? null : `${JSON.stringify(value)}: ${ajv.errorsText(validate.errors)}`;
}

test.each(Object.keys(games))("%s: the route gives the package's content", async (id) => {
  const { body, headers } = await caller.request(`games/${id}/content`);
  expect(body).toEqual({ game: id, rules: games[id].rules, ...games[id].content });
  expect(faultsOf("Content", body)).toBeNull();
  expect(Object.keys(body.cards)).not.toEqual([]);
  expect(headers.get("Cache-Control")).toBe("public, max-age=3600");
  expect(headers.get("Access-Control-Allow-Origin")).toBe("*");
  const again = await fetch(`${server.origin}/api/games/${id}/content`, {
    headers: { "If-None-Match": headers.get("ETag") },
  });
  expect(again.status).toBe(304);
  expect(again.headers.get("Access-Control-Allow-Origin")).toBe("*");
});

test("a table's own cards, and its key, change nothing in its game's content", async () => {
  const before = await caller.request("games/harmone/content");
  const { cards, clans, starters } = before.body;
  const set = { name: "A secret set", cards, clans, starters };
  const table = await caller.playing(["human", "human"], { game: "harmone", options: { set } });
  await table.play(5);
  const after = await caller.request("games/harmone/content", { key: table.host });
  expect(after.body).toEqual(before.body);
  expect(faultsOf("Snapshot", await table.see(table.host))).toBeNull();
});

test("a game that is not on offer has no content and no schema", async () => {
  const few = new Caller((await serve({ env: { GAMES: "harmone" } })).origin);
  for (const id of ["raid", "chess", "constructor"]) {
    const { status, body, headers } = await few.request(`games/${id}/content`);
    expect([status, body.error.code]).toEqual([404, "not_found"]);
    expect(body.error.message).toMatch(/only harmone$/);
    expect(headers.get("Cache-Control")).toBe("no-store");
  }
  const { schemas } = (await few.request("openapi.json")).body.components;
  expect(Object.keys(schemas).filter((name) => name.endsWith("Move"))).toEqual(["HarmoneMove"]);
});

/** The moves that were played, and the last of those offered each time. */
function* selfPlay(game, options) {
  const chance = seeded(game.id);
  let state = game.setup(game.seats(options).max, chance, options);
  for (let count = 0; count < MOVES_A_GAME && !game.outcome(state); count++) {
    const [seat] = game.actors(state);
    const view = game.view(state, seat);
    const move = game.choose(count % 3 === 0 ? "random" : "normal", view, chance);
    yield* [move, game.moves(view).at(-1)];
    ({ state } = game.play(state, seat, move, chance));
  }
}

// These come last: they never yield, so the server may close an idle connection under a later request.
test.each(Object.keys(games))("%s: real moves and options fit their schemas", (id) => {
  const types = new Set();
  for (const { options } of games[id].presets) {
    expect(faultsOf(`${NAMES[id]}Options`, options)).toBeNull();
    for (const move of selfPlay(games[id], options)) {
      expect(faultsOf(`${NAMES[id]}Move`, move)).toBeNull();
      if (types.has(move.type)) continue;
      types.add(move.type);
      expect(faultsOf(`${NAMES[id]}Move`, { ...move, extra: 1 })).not.toBeNull();
    }
  }
  expect(types.size).toBeGreaterThan(3);
  expect(faultsOf(`${NAMES[id]}Move`, { type: "dance" })).not.toBeNull();
});
