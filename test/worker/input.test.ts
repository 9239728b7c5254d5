import { exports } from "cloudflare:workers";
import { expect, test } from "vitest";
import { GAMES } from "#shared/games/registry.ts";
import { connect, follow, newCaller, newKey } from "./kit.ts";

const raid = { game: "raid", seats: 2 };
const padded = (body, bytes) => JSON.stringify(body).padEnd(bytes);

test.each([
  ["malformed JSON", "{not json", 400, "invalid", /not valid JSON/],
  ["no body", "", 400, "invalid", /not valid JSON/],
  ["broken UTF-8", new Uint8Array([0x22, 0xc3, 0x28, 0x22]), 400, "invalid", /UTF-8/],
  ["an unknown game", { ...raid, game: "chess" }, 400, "invalid", /"chess" is unknown/],
  [
    "an unknown option",
    { ...raid, options: { cheat: true } },
    400,
    "invalid",
    /options.cheat: Unknown field/,
  ],
  ["a wrong option", { ...raid, options: { weakness: "yes" } }, 400, "invalid", /options.weakness/],
  [
    "half a Boss",
    { ...raid, options: { boss: { name: "a" } } },
    400,
    "invalid",
    /options.boss.\w+: This is missing/,
  ],
  ["options in a list", { ...raid, options: [] }, 400, "invalid", /Options are an object/],
  ["too many seats", { ...raid, seats: 5 }, 400, "invalid", /takes 1 to 4/],
  ["no seat", { ...raid, seats: 0 }, 400, "invalid", /takes 1 to 4/],
  ["half a seat", { ...raid, seats: 1.5 }, 400, "invalid", /seats/],
  ["too short a clock", { ...raid, clock: { seconds: 4 } }, 400, "invalid", /clock.seconds/],
  ["a position that is none", { ...raid, from: { round: "x" } }, 400, "invalid", /^from/],
  ["deep nesting", `{"from":${"[".repeat(9000)}${"]".repeat(9000)}}`, 400, "invalid", /nested/],
  [
    "a __proto__ key",
    '{"game":"raid","seats":2,"options":{"__proto__":{}}}',
    400,
    "invalid",
    /__proto__/,
  ],
  ["over 256 KiB", padded(raid, 256 * 1024 + 1), 413, "too_large", /256 KiB/],
])("a new table with %s is refused by name", async (_what, body, status, code, message) => {
  const reply = await newCaller().request("tables", { key: newKey(), body });
  expect(reply).toMatchObject({
    status,
    body: { error: { code, message: expect.stringMatching(message) } },
  });
});

test.each([undefined, "short", "has spaces in it, and is long enough"])(
  "a new table needs a real key, not %s",
  async (key) => {
    expect(await newCaller().request("tables", { key, body: raid })).toMatchObject({
      status: 401,
      body: { error: { code: "no_key" } },
    });
  },
);

test("bodies right at their limits are accepted", async () => {
  const caller = newCaller();
  const key = newKey();
  const { body } = await caller.request("tables", { key, body: padded(raid, 256 * 1024) });
  const reply = await caller.request(`tables/${body.id}/commands`, {
    key,
    body: padded({ type: "addBot" }, 64 * 1024),
  });
  expect(reply.body).toEqual({ seq: 1 });
});

test.each([
  ["an unknown type", { type: "cheat" }, "invalid", /type/],
  ["no name", { type: "sit" }, "invalid", /name/],
  ["a blank name", { type: "sit", name: "  " }, "invalid", /name: This may not be blank/],
  ["a long name", { type: "sit", name: "x".repeat(41) }, "invalid", /name/],
  ["a negative n", { type: "move", n: -1, move: {} }, "invalid", /^n/],
  ["a long chat", { type: "chat", text: "x".repeat(501) }, "invalid", /text/],
  ["over 64 KiB", { type: "sit", name: "Zoé", pad: "é".repeat(33_000) }, "too_large", /64 KiB/],
])(
  "a command with %s is refused on both routes, and changes nothing",
  async (_what, command, code, message) => {
    const table = await newCaller().table();
    const before = await table.see();
    const error = { code, message: expect.stringMatching(message) };
    expect((await table.send(table.host, command)).body).toEqual({ error });
    const socket = await follow(table.id, { key: table.host });
    expect(await socket.command(command)).toEqual({ type: "refused", id: 1, error });
    expect(await table.see()).toEqual(before);
  },
);

test("a name comes back as it was typed", async () => {
  const table = await newCaller().table();
  await table.must(table.host, { type: "sit", name: "<b>Zoé</b>" });
  expect((await table.see()).seats[0].name).toBe("<b>Zoé</b>");
});

test.each([
  "{",
  "[]",
  { type: "command", id: 1 },
  { type: "hello", key: "short" },
  { type: "hello", since: -1 },
])("a bad hello, %j, closes the socket with 4400", async (first) => {
  const socket = await connect((await newCaller().table()).id);
  socket.write(first);
  expect(await socket.until(() => socket.closed)).toBe(4400);
  expect(socket.messages).toMatchObject([{ type: "error", error: { code: "invalid" } }]);
});

test("after hello, a message with no id gets an error and the socket goes on", async () => {
  const table = await newCaller().table();
  const socket = await follow(table.id, { key: table.host });
  for (const junk of [
    "{",
    { type: "dance" },
    { type: "command" },
    { type: "signal", kind: "presence" },
    "x".repeat(300_000),
  ]) {
    const heard = socket.of("error").length;
    socket.write(junk);
    await socket.until(() => socket.of("error").length > heard);
  }
  expect((await socket.command({ type: "addBot" })).type).toBe("done");
  expect(socket.of("error").map(({ error }) => error.code)).toEqual([
    ...Array(4).fill("invalid"),
    "too_large",
  ]);
});

test("the games come with their seats, and a default for every option", async () => {
  const { body, headers } = await newCaller().request("games");
  expect(headers.get("Access-Control-Allow-Origin")).toBe("*");
  expect(body.games.map(({ id }) => id)).toEqual([...GAMES.keys()]);
  expect(body.keptDays).toEqual({ unstarted: 1, idle: 30, room: 180 });
  expect(body.games[0]).toMatchObject({ id: "raid", seats: { min: 1, max: 4 } });
  for (const { id, options } of body.games) {
    for (const [name, option] of Object.entries(options.properties ?? {}))
      expect(option, `${id}.${name}`).toHaveProperty("default");
  }
});

test("another origin may send a key, and an unknown route gets JSON", async () => {
  const preflight = await exports.default.fetch("http://localhost/api/tables", {
    method: "OPTIONS",
    headers: { Origin: "http://127.0.0.1:1", "Access-Control-Request-Method": "POST" },
  });
  expect(preflight.headers.get("Access-Control-Allow-Headers")).toMatch(/Authorization/);
  expect(await newCaller().request("nothing")).toMatchObject({
    status: 404,
    body: { error: { code: "not_found" } },
  });
});

test("the health route answers", async () => {
  expect(await newCaller().request("health")).toMatchObject({ status: 200, body: { ok: true } });
});
