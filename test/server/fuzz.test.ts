import { once } from "node:events";
import { createServer } from "node:http";
import fc from "fast-check";
import { afterAll, beforeAll, expect, test } from "vitest";
import { positionOf } from "#shared/games/raid/view.ts";
import { GAMES } from "#shared/games/registry.ts";
import { commandSchema, newTableSchema } from "#shared/protocol/commands.ts";
import { STATUS_OF } from "#shared/protocol/errors.ts";
import { envelopeSchema, helloSchema, signalSchema } from "#shared/protocol/messages.ts";
import { knockSchema, newRoomSchema, roomCommandSchema } from "#shared/protocol/room.ts";
import { nearly, samples, spoilt } from "#test/fixtures/arbitrary.ts";
import { Caller, newKey } from "#test/fixtures/caller.ts";
import { rehearse } from "#test/fixtures/rehearsal.ts";
import { startServer } from "#test/fixtures/server.ts";
import { jsonSchemaOf } from "../../worker/api/json-schema.ts";
import { follow } from "./kit.ts";

let server = null;
let caller = null;
let cards = null;
beforeAll(async () => {
  cards = createServer((_request, response) => response.writeHead(404).end("{}"));
  await once(cards.listen(0, "127.0.0.1"), "listening");
  server = await startServer({
    env: { CARD_SERVICE_URL: `http://127.0.0.1:${cards.address().port}` },
  });
  caller = new Caller(server.origin);
});
afterAll(async () => {
  await server.stop();
  cards.close();
});

const near = (schema, rarity) => nearly(jsonSchemaOf(schema), rarity);
const noise = fc.uint8Array({ maxLength: 30 });

function expectProtocolAnswer({ status, body }, input) {
  const named = `${JSON.stringify(input)?.slice(0, 300)} gets ${JSON.stringify(body).slice(0, 300)}`;
  expect(status, named).toBeLessThan(500);
  if (status >= 400) expect(STATUS_OF[body.error.code], named).toBe(status);
  expect(body.error?.reason, named).not.toBe("rules_failed");
}

test("no new table gives a server error, and one that is accepted can be played", async () => {
  const raid = GAMES.get("raid");
  const from = positionOf(rehearse(raid, { most: 12 }).moves.at(-1).view);
  const ofGames = [...GAMES.values()].map((game) =>
    near(game.options).map((options) => ({ game: game.id, seats: 2, options })),
  );
  const resumed = spoilt(from).map((position) => ({ game: "raid", seats: 2, from: position }));
  for (const body of [
    ...samples(fc.oneof(near(newTableSchema), noise, ...ofGames), 200),
    ...samples(resumed, 150),
  ]) {
    const reply = await caller.request("tables", { key: newKey(), body });
    expectProtocolAnswer(reply, body);
    if (reply.status === 201 && body.from)
      await (await caller.playing(["human", "human"], body)).play(3);
  }
  expect(server.output()).not.toContain('"level":"error"');
});

test.each(["waiting", "playing"])(
  "no command gives a server error, and a refused one leaves a %s table as it was",
  async (status) => {
    const moves = near(GAMES.get("raid").move).map((move) => ({ type: "move", n: 0, move }));
    const make = () => (status === "waiting" ? caller.table() : caller.playing(["human", "human"]));
    let table = await make();
    let before = await table.see(table.host);
    for (const command of samples(fc.oneof(near(commandSchema, 4), moves, noise), 250)) {
      const reply = await table.send(table.host, command);
      expectProtocolAnswer(reply, command);
      if (reply.status !== 200) expect(await table.see(table.host)).toEqual(before);
      else {
        table = await make();
        before = await table.see(table.host);
      }
    }
  },
);

test("no socket message harms a table, or stops its socket from being answered", async () => {
  const table = await caller.playing(["human", "human"]);
  const before = await table.see();
  for (const hello of samples(near(helloSchema, 4), 40)) {
    const socket = await follow(server, table.id, hello);
    expect(socket.snapshot ?? socket.closed).toEqual(socket.snapshot ? before : 4400);
    socket.socket.close();
  }
  const socket = await follow(server, table.id, { key: newKey() });
  const messages = fc.oneof(
    near(envelopeSchema, 4),
    near(signalSchema, 4),
    near(commandSchema).map((command) => ({ type: "command", id: 0, command })),
  );
  for (const message of samples(messages, 300)) socket.write(JSON.stringify(message));
  for (const bytes of samples(noise, 10)) socket.socket.send(bytes);
  socket.write({ type: "command", id: -2.5, command: { type: "start" } });
  const last = await socket.until(() => socket.messages.find(({ id }) => id === -2.5));
  expect(last.error.code).toBe("forbidden");
  expect(
    [...socket.of("error"), ...socket.of("refused")].map(({ error }) => error.code),
  ).not.toContain("unavailable");

  socket.socket.send(Buffer.from([0xc3, 0x28]), { binary: false });
  expect(await table.see()).toEqual(before);
});

test("nothing sent to a room gives a server error, and what it refuses leaves it as it was", async () => {
  for (const [path, schema] of [
    ["rooms", newRoomSchema],
    ["rooms/knock", knockSchema],
  ]) {
    for (const body of samples(fc.oneof(near(schema, 4), noise), 60)) {
      expectProtocolAnswer(await caller.request(path, { key: newKey(), body }), body);
    }
  }
  const plays = [...GAMES.values()].map((game) =>
    fc.record({
      type: fc.constant("play"),
      game: fc.constant(game.id),
      options: near(game.options),
      seats: fc.integer({ min: 1, max: 9 }),
      split: fc.boolean(),
    }),
  );
  let room = null;
  let accepted = 0;
  const commands = fc.oneof({ arbitrary: near(roomCommandSchema, 4), weight: 16 }, noise, ...plays);
  for (const [index, command] of samples(commands, 300).entries()) {
    room ??= await caller.room(["Zoé", "Max"]);
    const before = await room.see(room.keys[0]);
    const reply = await room.send(
      [room.keys[0], room.keys[0], room.keys[1], room.host][index % 4],
      command,
    );
    expectProtocolAnswer(reply, command);
    const after = await room.see(room.keys[0]);
    if (reply.status !== 200) expect(after).toEqual(before);
    else accepted++;
    if (after.you !== 0 || after.inside.host !== 0 || after.inside.tables.length > 0) room = null;
  }
  expect(accepted).toBeGreaterThan(20);

  room = await caller.room(["Zoé"]);
  const before = await room.see(room.keys[0]);
  const socket = await follow(server, room.id.slice(0, 30), { key: room.host }, "rooms");
  const messages = fc.oneof(near(envelopeSchema, 4), near(signalSchema, 4), near(helloSchema, 4));
  for (const message of samples(messages, 150)) socket.write(JSON.stringify(message));
  socket.write({ type: "command", id: -2.5, command: { type: "relink" } });
  const last = await socket.until(() => socket.messages.find(({ id }) => id === -2.5));
  expect(last.error.code).toBe("forbidden");
  expect(await room.see(room.keys[0])).toEqual(before);
  expect(server.output()).not.toContain('"level":"error"');
});

test("no path or query gives a server error", async () => {
  const texts = [
    "%",
    "%00",
    "%ff%fe",
    "..%2f..",
    "__proto__",
    "constructor",
    "1e999",
    "x".repeat(4000),
  ];
  for (const text of texts) {
    for (const path of [
      `tables/${text}`,
      `tables/${text}/record`,
      `tables/${text}/ws`,
      `tables/${text}/chat`,
      `rooms/${text}`,
      `rooms/${text}/ws`,
      `lobby?game=${text}`,
      `lobby?language=${text}`,
      `oembed?url=${text}&maxwidth=${text}`,
      `cards?language=${text}`,
      `cards/${text}?language=${text}`,
      text,
    ]) {
      expectProtocolAnswer(await caller.request(path), path);
    }
    for (const page of [`/t/${text}`, `/embed/table/${text}`])
      expect((await fetch(server.origin + page)).status).toBeLessThan(500);
  }
});
