import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parse } from "valibot";
import { expect, test } from "vitest";
import { seeded } from "#shared/engine/chance.ts";
import { GAMES } from "#shared/games/registry.ts";
import { recordSchema } from "#shared/protocol/record.ts";
import { ROOM_FORMAT } from "#shared/room/room.ts";
import { FORMAT } from "#shared/table/formats.ts";
import { verify } from "#shared/table/verify.ts";
import { Caller } from "#test/fixtures/caller.ts";
import { insideOf, playOut, tableIn } from "#test/fixtures/rooms.ts";
import { STORED_PACKED, STORED_ROOMS, storedFixtures } from "#test/fixtures/stored.ts";
import { follow, scratch, serve } from "./kit.ts";

const fixtures = storedFixtures();

const verdictOn = (game, { rules }) => ({
  result: rules === game.rules ? "verified" : "not_replayed",
});

function serveFiles(files) {
  const data = scratch();
  for (const [path, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(data, path)), { recursive: true });
    writeFileSync(join(data, path), bytes, "base64");
  }
  return serve({ data, env: { IDLE_TABLE_DAYS: "36500", IDLE_ROOM_DAYS: "36500" } });
}

test("every game has a fixture of today's format and rules", () => {
  const names = [...GAMES.values()].map(
    ({ id, rules }) => `format-${FORMAT}/${id}-rules-${rules}.json.gz`,
  );
  expect(fixtures.map(({ name }) => name)).toEqual(expect.arrayContaining(names));
});

test.each(fixtures)("the record in $name is read, and holds", ({ record }) => {
  const game = GAMES.get(record.game);
  expect(verify(game, parse(recordSchema, record))).toEqual(verdictOn(game, record));
});

test.each(fixtures)(
  "the table in $name opens as it was left, and plays on",
  async ({ name, table }) => {
    const { id, keys, seen, files } = table;
    const server = await serveFiles(files);
    const opened = new Caller(server.origin).known(id, keys);
    const game = GAMES.get(seen.game);
    const { status, seats, you, commitment } = seen;
    // Moving to today's format is one update, and may add fields.
    const seq = seen.seq + (name.startsWith(`format-${FORMAT}/`) ? 0 : 1);
    const kept = seen.rules === game.rules ? { ...seen, seq } : { status, seats, you, commitment };
    const found = await opened.see(keys[0]);
    expect(found).toMatchObject(kept);

    const thinking = seeded("plays on");
    await opened.play(20, (_moves, view) => game.bot(view, "normal", thinking));
    expect((await opened.see()).seq).toBeGreaterThan(found.seq);
    for (const key of keys) await opened.send(key, { type: "resign" });
    const { body: record } = await opened.record();
    expect(verify(game, record)).toEqual(verdictOn(game, seen));
  },
);

const packed = storedFixtures(STORED_PACKED);

test("there is a packed table of today's format", () => {
  expect(packed.map(({ name }) => name)).toContain(`format-${FORMAT}.json.gz`);
});

test.each(packed)(
  "the packed table in $name gives its end, its record and its chat",
  async ({ id, keys, seen, record, files }) => {
    const caller = new Caller((await serveFiles(files)).origin);
    const table = caller.known(id, keys);
    const { status, outcome, seats } = seen;
    expect(await table.see(keys[0])).toMatchObject({ status, outcome, seats });
    expect((await table.record()).body).toMatchObject(record);
    expect((await caller.request(`tables/${id}/chat`)).body.events).toMatchObject([
      { text: "Bien joué" },
    ]);
  },
);

const rooms = storedFixtures(STORED_ROOMS);

test("there is a room of today's format", () => {
  expect(rooms.map(({ name }) => name)).toContain(`format-${ROOM_FORMAT}.json.gz`);
});

test.each(rooms)(
  "the room in $name opens as it was left, and goes on",
  async ({ id, keys, seen, files }) => {
    const server = await serveFiles(files);
    const caller = new Caller(server.origin);
    const room = Object.assign(caller.known(id, keys), { kind: "rooms" });
    const socket = await follow(server, id, { key: keys[0] }, "rooms");
    expect(socket.messages[0]).toMatchObject({ snapshot: seen, events: [{ text: "À demain" }] });
    expect((await caller.known(seen.inside.results[0].table, []).record()).status).toBe(200);
    await playOut(await tableIn(room));
    await expect.poll(async () => (await insideOf(room)).results.length).toBe(2);
  },
);
