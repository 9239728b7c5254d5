import { runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import { range } from "#shared/engine/list.ts";
import { ROOM_LIMITS } from "#shared/protocol/limits.ts";
import { CODE_ALPHABET, readRoomId } from "#shared/protocol/links.ts";
import { insideOf } from "#test/fixtures/rooms.ts";
import { follow, holdClock, newDirectCaller, newKey } from "./kit.ts";

const [HOUR, DAY] = [3600_000, 24 * 3600_000];

const doorOf = (room) => readRoomId(room.id).door;
const stubOf = (room) => env.ROOMS.getByName(doorOf(room));
const reasonOf = ({ body }) => body.error?.reason ?? body.error?.code;
const knock = (caller, key, code, name = "Inès", from = key) =>
  caller.request("rooms/knock", {
    key,
    body: { code, name },
    headers: { "CF-Connecting-IP": from },
  });

test("a room is made from nothing but a key, once for a nonce, and its first member is its host", async () => {
  const caller = newDirectCaller();
  const key = newKey();
  const make = (body) => caller.request("rooms", { key, body });
  const { status, body } = await make({});
  expect(status).toBe(201);
  expect(body).toEqual({
    id: expect.any(String),
    code: expect.stringMatching(`^[${CODE_ALPHABET}]{6}$`),
  });
  expect((await make({ nonce: "a" })).body).toEqual((await make({ nonce: "a" })).body);
  expect((await caller.request("rooms", { body: {} })).status).toBe(401);

  const room = await caller.room(["Zoé", " zoé "]);
  const { members, host, owner } = await insideOf(room);
  expect(members.map(({ name }) => name)).toEqual(["Zoé", "zoé 2"]);
  expect([host, owner]).toEqual([members[0].id, members[0].id]);
  expect(JSON.stringify(caller.heard)).not.toMatch(/"key"/);
});

test("someone who comes by code sees nothing, and nothing that they type is seen, until they are let in", async () => {
  const room = await newDirectCaller().room(["Zoé", "Max"]);
  await room.must(room.keys[0], { type: "chat", text: "our secret" });
  const member = await follow(room.id, { key: room.keys[1] }, "rooms");
  const [outside, key] = [newDirectCaller(), newKey()];
  const typed = ` ${room.code.slice(0, 3).toLowerCase()} - ${room.code.slice(3)} `;
  const { body } = await knock(outside, key, typed, "tu habites où ?");
  const waiting = await follow(body.id, { key }, "rooms");
  await room.must(room.keys[0], { type: "chat", text: "who is it?" });
  for (const command of [
    { type: "join", name: "Me" },
    { type: "screen" },
    { type: "chat", text: "hi" },
  ]) {
    const answer = await outside.request(`rooms/${body.id}/commands`, { key, body: command });
    expect(answer.status).toBe(403);
  }
  expect(reasonOf(await outside.request(`rooms/${body.id}`, { key: newKey() }))).toBe("uninvited");

  const { knocks } = await insideOf(room);
  await member.until(() => member.snapshot.inside.knocks.length === 1);
  expect(waiting.messages.map(({ snapshot }) => snapshot)).toEqual([
    { seq: 0, standing: "knocking", you: null, alias: knocks[0].alias, expected: [], inside: null },
  ]);
  expect(JSON.stringify(outside.heard)).not.toMatch(
    RegExp(`Zoé|secret|${readRoomId(room.id).pass}`),
  );
  expect(JSON.stringify(member.messages)).not.toContain("habites");

  await room.must(room.keys[1], { type: "admit", knock: knocks[0].id, accept: true });
  await waiting.until(() => waiting.snapshot.standing === "member");
  expect(
    waiting
      .of("snapshot")
      .at(-1)
      .events.map(({ text }) => text),
  ).toEqual(["our secret", "who is it?"]);
});

test("a key that is turned away cannot knock again, and a locked room answers as a wrong code does", async () => {
  const caller = newDirectCaller();
  const room = await caller.room(["Zoé"]);
  const key = newKey();
  const waiting = await follow((await knock(caller, key, room.code)).body.id, { key }, "rooms");
  await room.must(room.keys[0], {
    type: "admit",
    knock: (await insideOf(room)).knocks[0].id,
    accept: false,
  });
  expect(await waiting.until(() => waiting.closed)).toBe(4403);
  const wrong = (await knock(caller, newKey(), "AAAAAA")).body;
  expect((await knock(caller, key, room.code)).body).toEqual(wrong);

  await room.must(room.keys[0], { type: "lock", locked: true });
  expect((await knock(caller, newKey(), room.code)).body).toEqual(wrong);
  expect(reasonOf(await room.send(newKey(), { type: "join", name: "Max" }))).toBe("locked");
  expect(reasonOf(await room.send(room.host, { type: "join", name: "Max" }))).toBe("locked");
});

test("a code lapses after an hour and leaves nothing stored, and a new one ends the old", async () => {
  const wait = holdClock();
  const caller = newDirectCaller();
  const room = await caller.room(["Zoé"]);
  wait(HOUR - 1);
  expect((await knock(caller, newKey(), room.code)).status).toBe(200);
  wait(1);
  expect(reasonOf(await knock(caller, newKey(), room.code))).toBe("no_code");
  const code = env.CODES.getByName(room.code);
  await runDurableObjectAlarm(code);
  expect(await runInDurableObject(code, (_, { storage }) => [...storage.kv.list()])).toEqual([]);

  const renewed = async () => {
    await room.must(room.keys[0], { type: "renewCode" });
    return (await insideOf(room)).code.text;
  };
  const [second, third] = [await renewed(), await renewed()];
  expect(reasonOf(await knock(caller, newKey(), second))).toBe("no_code");
  expect((await knock(caller, newKey(), third)).status).toBe(200);
});

test("an address that has guessed too much learns nothing more, even from the right code", async () => {
  const caller = newDirectCaller();
  const room = await caller.room(["Zoé"]);
  const guess = (code) => knock(caller, newKey(), code, "Inès", "198.51.100.7");
  // The limit counts by the minute, and one may end on the way.
  let guesses = 0;
  while (guesses < 200 && (await guess("AAAAAA")).status === 404) guesses++;
  expect(guesses).toBeGreaterThanOrEqual(60);
  expect(guesses).toBeLessThanOrEqual(120);
  expect((await guess(room.code)).status).toBe(429);
  expect((await knock(caller, newKey(), room.code)).status).toBe(200);
});

test("a new link shuts the old one, its code and its screens, and keeps the members", async () => {
  const caller = newDirectCaller();
  const room = await caller.room(["Zoé", "Max"]);
  const screen = newKey();
  await room.must(screen, { type: "screen" });
  const sockets = [room.host, screen, room.keys[1]].map((key) => follow(room.id, { key }, "rooms"));
  const [founder, visitor, member] = await Promise.all(sockets);
  await room.must(room.keys[0], { type: "chat", text: "for members" });
  const { seq } = await room.must(room.keys[0], { type: "relink" });

  expect(await visitor.until(() => visitor.closed)).toBe(4403);
  await Promise.all([founder.reach(seq), member.reach(seq)]);
  const { id } = member.snapshot.inside;
  expect(id).not.toBe(room.id);
  expect(founder.snapshot.inside.id).toBe(id);
  expect(JSON.stringify([founder.messages, visitor.messages])).not.toContain("for members");
  expect(JSON.stringify(visitor.messages)).not.toContain(id);
  expect(reasonOf(await room.send(newKey(), { type: "join", name: "Inès" }))).toBe("uninvited");
  expect(reasonOf(await knock(caller, newKey(), room.code))).toBe("no_code");
  room.id = id;
  await room.must(newKey(), { type: "join", name: "Inès" });
});

test("only the host runs the room, and whoever takes the role over cannot remove its owner or erase it", async () => {
  const room = await newDirectCaller().room(["Zoé", "Max", "Inès"]);
  const [zoe, max, ines] = room.keys;
  const present = await follow(room.id, { key: zoe }, "rooms");
  for (const command of [
    { type: "play", game: "raid" },
    { type: "lock", locked: true },
    { type: "relink" },
    { type: "pin", url: null },
    { type: "remove", member: 2 },
    { type: "makeHost", member: 1 },
    { type: "erase" },
  ]) {
    expect((await room.send(max, command)).status, command.type).toBe(403);
    expect((await room.send(room.host, command)).status, command.type).toBe(403);
  }
  present.socket.close();
  await expect
    .poll(async () => (await room.send(max, { type: "makeHost", member: 1 })).status)
    .toBe(200);
  expect((await room.send(max, { type: "remove", member: 0 })).status).toBe(403);
  expect((await room.send(max, { type: "erase" })).status).toBe(403);
  await room.must(max, { type: "remove", member: 2 });
  expect(reasonOf(await room.send(ines, { type: "join", name: "Inès" }))).toBe("removed");
  await follow(room.id, { key: max }, "rooms");
  await room.must(zoe, { type: "makeHost", member: 0 });
});

test.each([
  ["https://meet.example.org/family?pwd=1#a", 200],
  ["http://meet.example.org/family", 400],
  ["javascript:alert(1)//https://a.b", 400],
  ["https://meet.example.org@elsewhere.example/", 400],
  ["https://meet.example.org\\@elsewhere.example/", 400],
  ["https://meet.exаmple.org/", 400],
  ["https://meet.example.org/a b", 400],
])("pinning %s gets %i", async (url, status) => {
  const room = await newDirectCaller().room(["Zoé"]);
  expect((await room.send(room.keys[0], { type: "pin", url })).status).toBe(status);
  expect((await insideOf(room)).call).toBe(status === 200 ? url : null);
});

test("a room lasts 180 days from its last use, or one if nobody came", async () => {
  const wait = holdClock();
  const caller = newDirectCaller();
  const [used, empty] = [await caller.room(["Zoé"]), await caller.room()];
  const exists = async (room) => {
    await runDurableObjectAlarm(stubOf(room));
    return !(await room.see()).error;
  };
  wait(DAY);
  expect([await exists(used), await exists(empty)]).toEqual([true, false]);
  wait(178 * DAY);
  await used.must(used.keys[0], { type: "renewCode" });
  wait(179 * DAY);
  expect(await exists(used)).toBe(true);
  wait(DAY);
  expect(await exists(used)).toBe(false);
  expect(
    await runInDurableObject(stubOf(used), (_, { storage }) => [...storage.kv.list()]),
  ).toEqual([]);
});

test("a room holds only so many members, knocks, screens and lines, and a repeat writes nothing", async () => {
  const wait = holdClock();
  const caller = newDirectCaller();
  const room = await caller.room(range(ROOM_LIMITS.members).map((index) => `Child ${index}`));
  wait(120_000);
  expect(reasonOf(await room.send(newKey(), { type: "join", name: "One more" }))).toBe("room_full");
  for (const _ of range(ROOM_LIMITS.knocks + 3)) await knock(caller, newKey(), room.code);
  for (const _ of range(ROOM_LIMITS.screens + 3)) await room.must(newKey(), { type: "screen" });
  for (const key of [...room.keys, ...room.keys])
    await room.must(key, { type: "chat", text: "é".repeat(500) });
  const stored = await runInDurableObject(stubOf(room), (_, { storage }) => [...storage.kv.list()]);
  expect(stored).toHaveLength(1);
  const { knocks, screens, chat, seq } = JSON.parse(stored[0][1].room);
  expect([knocks.length, screens.length, chat.length]).toEqual([
    ROOM_LIMITS.knocks,
    ROOM_LIMITS.screens,
    ROOM_LIMITS.chatLines,
  ]);
  expect(await room.must(room.keys[0], { type: "lock", locked: false })).toEqual({ seq });
  const line = { type: "chat", text: "once", nonce: "same" };
  expect(await room.must(room.keys[0], line)).toEqual(await room.must(room.keys[0], line));
});
