import { abortAllDurableObjects, runDurableObjectAlarm } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { encodeBase64Url } from "hono/utils/encode";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { GAMES } from "#shared/games/registry.ts";
import { LOOK_MS } from "#shared/protocol/push.ts";
import { keyOf, rehearse } from "#test/fixtures/rehearsal.ts";
import { tableIn } from "#test/fixtures/rooms.ts";
import { tableId } from "../../worker/ids.ts";
import { mayCall } from "../../worker/push/origins.ts";
import { follow, holdClock, inStorage, newDirectCaller, newKey, stubOf } from "./kit.ts";

// When a call is made, on a clock that the test turns. No request leaves: `fetch` is replaced.
// test/server/push.test.ts checks the signature and the encryption over a real connection.

const HOUR = 3600_000;
const SERVICE = "https://push.invalid";
env.PUSH_ORIGINS = SERVICE;

const CURVE = { name: "ECDH", namedCurve: "P-256" };
const bytes = (text) => new TextEncoder().encode(text);

/** As `expect.poll`, which would turn the held clock. */
function until(read) {
  const poll = (matcher) => async (wanted) => {
    for (let left = 4000; ; left--) {
      try {
        return expect(await read())[matcher](wanted);
      } catch (error) {
        if (left === 0) throw error;
        await scheduler.wait(5);
      }
    }
  };
  return { toBe: poll("toBe"), toEqual: poll("toEqual"), toMatchObject: poll("toMatchObject") };
}

async function hkdf(salt, secret, info, length) {
  const key = await crypto.subtle.importKey("raw", secret, "HKDF", false, ["deriveBits"]);
  return crypto.subtle.deriveBits({ name: "HKDF", hash: "SHA-256", salt, info }, key, 8 * length);
}

async function decrypt({ pair, point, auth }, body) {
  const [salt, sender] = [body.slice(0, 16), body.slice(21, 86)];
  const theirs = await crypto.subtle.importKey("raw", sender, CURVE, false, []);
  const shared = await crypto.subtle.deriveBits(
    { name: "ECDH", public: theirs },
    pair.privateKey,
    256,
  );
  const info = new Uint8Array([...bytes("WebPush: info\0"), ...point, ...sender]);
  const secret = await hkdf(auth, shared, info, 32);
  const raw = await hkdf(salt, secret, bytes("Content-Encoding: aes128gcm\0"), 16);
  const iv = await hkdf(salt, secret, bytes("Content-Encoding: nonce\0"), 12);
  const key = await crypto.subtle.importKey("raw", raw, "AES-GCM", false, ["decrypt"]);
  const padded = await crypto.subtle.decrypt({ name: "AES-GCM", iv }, key, body.slice(86));
  return JSON.parse(new TextDecoder().decode(padded).split("\x02")[0]);
}

const devices = new Map();
const wait = (ms) => vi.setSystemTime(Date.now() + ms);

beforeEach(() => {
  holdClock();
  const spy = vi.spyOn(globalThis, "fetch").mockImplementation(async (endpoint, { body }) => {
    const device = devices.get(endpoint);
    device.calls.push({ ...(await decrypt(device, body)), at: Date.now() });
    return device.answer();
  });
  onTestFinished(() => spy.mockRestore());
});

async function newDevice(answer = () => new Response(null, { status: 201 })) {
  const pair = await crypto.subtle.generateKey(CURVE, true, ["deriveBits"]);
  const point = new Uint8Array(await crypto.subtle.exportKey("raw", pair.publicKey));
  const auth = crypto.getRandomValues(new Uint8Array(16));
  const keys = { p256dh: encodeBase64Url(point), auth: encodeBase64Url(auth) };
  const subscription = { endpoint: `${SERVICE}/${newKey()}`, keys };
  const device = { pair, point, auth, subscription, answer, calls: [] };
  devices.set(subscription.endpoint, device);
  return device;
}

async function subscribe(place, key, answer) {
  const device = await newDevice(answer);
  await place.must(key, { type: "notify", subscription: device.subscription });
  return device;
}

/** Each test ends on a call that is due, so that one too many would have come before it. */
const hasHeard = (device, ...kinds) =>
  until(() => device.calls.map(({ kind }) => kind)).toEqual(kinds);
const stored = (table) => inStorage(table.id, ({ kv }) => kv.get("subscribers") ?? []);
const alarmOf = (table) => inStorage(table.id, (storage) => storage.getAlarm());

async function ringNext(table) {
  wait((await alarmOf(table)) - Date.now());
  await runDurableObjectAlarm(stubOf(table.id));
}

/** A known game of Quidditch, in which the first seat is to play and a turn has several decisions. */
async function match(clock = null) {
  const { table: made, seating, moves } = rehearse(GAMES.get("quidditch"), { seats: 2, clock });
  const id = tableId(newKey(), "push");
  await stubOf(id).create(JSON.stringify({ ...made, id, touched: Date.now() }));
  const table = newDirectCaller().known(id, [keyOf(0), keyOf(1)]);
  const send = ({ seat, command }) => table.must(keyOf(seat), command);
  for (const step of [...seating, ...moves.splice(0, 2)]) await send(step);
  table.playTurn = async () => {
    const [{ seat }, before] = [moves[0], moves.length];
    while (moves[0].seat === seat) await send(moves.shift());
    return before - moves.length;
  };
  return table;
}

async function say(socket, looking) {
  socket.write({ type: "looking", looking });
  // It has no answer of its own, so the refusal of a later message shows that it was heard.
  await socket.command({ type: "none" });
}

test("each device of a seat is called once for a turn, however many decisions it has", async () => {
  const table = await match();
  const both = [await subscribe(table, keyOf(1)), await subscribe(table, keyOf(1))];
  await table.must(keyOf(1), { type: "notify", subscription: both[0].subscription });
  await table.playTurn();
  for (const device of both) await hasHeard(device, "turn");
  await abortAllDurableObjects();
  expect(await table.playTurn()).toBeGreaterThan(1);
  wait(HOUR);
  await table.playTurn();
  for (const { calls } of both)
    await until(() => calls.map(({ at }) => Date.now() - at)).toEqual([HOUR, 0]);
});

test("whoever is looking is not called, on any device, and a tab out of sight is not looking", async () => {
  const table = await match();
  const phone = await subscribe(table, keyOf(1));
  const desktop = await follow(table.id, { key: keyOf(1) });
  await follow(table.id, { key: keyOf(1), looking: false });
  await table.playTurn();
  await say(desktop, true);
  await ringNext(table);
  await table.playTurn();
  await say(desktop, false);
  wait(1);
  await table.playTurn();
  await until(() => phone.calls.map(({ at }) => at)).toEqual([Date.now()]);
});

test("a tab that is left in sight and untouched stops counting, and the turn is called then", async () => {
  const table = await match();
  const phone = await subscribe(table, keyOf(1));
  const opened = Date.now();
  await follow(table.id, { key: keyOf(1) });
  await table.playTurn();
  await ringNext(table);
  await until(() => phone.calls).toMatchObject([{ kind: "turn", at: opened + LOOK_MS }]);
});

test("a deadline is called once, with a quarter of the time left, and nobody whom a bot plays for", async () => {
  const table = await match({ seconds: 86_400 });
  const phone = await subscribe(table, keyOf(1));
  await table.playTurn();
  await hasHeard(phone, "turn");
  const deadline = Date.now() + 24 * HOUR;
  await ringNext(table);
  await hasHeard(phone, "turn", "deadline");
  expect(phone.calls[1]).toMatchObject({ deadline, at: deadline - 6 * HOUR });
  expect(await alarmOf(table)).toBe(deadline);

  await table.must(keyOf(1), { type: "leave" });
  await table.must(keyOf(0), { type: "resign" });
  await table.must(keyOf(0), { type: "rematch", table: "next" });
  expect(await stored(table)).toMatchObject([{ owed: null, unanswered: null }]);
});

test("a host is called once when the table fills, and the others when a rematch is offered", async () => {
  const table = await newDirectCaller().table({ game: "harmone" });
  const guest = newKey();
  await table.must(table.host, { type: "sit", name: "Ana" });
  const ana = await subscribe(table, table.host);
  await table.must(table.host, { type: "addBot" });
  await table.must(table.host, { type: "remove", seat: 1 });
  for (const type of ["sit", "leave", "sit"]) await table.must(guest, { type, name: "Bo" });
  await hasHeard(ana, "start");
  await table.must(table.host, { type: "start" });
  await hasHeard(ana, "start", "turn");
  const bo = await subscribe(table, guest);
  await table.must(guest, { type: "resign" });
  await table.must(table.host, { type: "rematch", table: "typed-by-a-player" });
  await hasHeard(bo, "rematch");
  expect(JSON.stringify(bo.calls)).not.toContain("typed");
  await hasHeard(ana, "start", "turn");
});

test("a busy service is tried again when it asks, a silent one three times, and a dead one never", async () => {
  const table = await match();
  const busy = () => new Response(null, { status: 429, headers: { "Retry-After": "120" } });
  const phone = await subscribe(table, keyOf(1), busy);
  await subscribe(table, keyOf(1), () => new Response(null, { status: 410 }));
  const logged = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => logged.mockRestore());
  await table.playTurn();
  await until(async () => (await stored(table)).length).toBe(1);
  for (const ms of [120_000, 300_000, 1_800_000]) {
    await until(() => alarmOf(table)).toBe(Date.now() + ms);
    phone.answer = () => Promise.reject(new Error(`No answer from ${phone.subscription.endpoint}`));
    await ringNext(table);
  }
  await until(() => logged.mock.calls.length).toBe(4);
  await hasHeard(phone, "turn", "turn", "turn", "turn");
  expect(await stored(table)).toMatchObject([{ owed: null }]);
  expect(String(logged.mock.calls)).not.toContain(SERVICE);
});

test("a key keeps its last four devices, and can stop one of them or all", async () => {
  const table = await match();
  const endpoints = [];
  for (const seat of [0, 1, 1, 1, 1, 1])
    endpoints.push((await subscribe(table, keyOf(seat))).subscription.endpoint);
  const kept = async () =>
    (await stored(table)).map(({ subscription }) => endpoints.indexOf(subscription.endpoint));
  expect(await kept()).toEqual([0, 2, 3, 4, 5]);
  for (const endpoint of [endpoints[0], endpoints[3]])
    await table.must(keyOf(1), { type: "notify", subscription: null, endpoint });
  expect(await kept()).toEqual([0, 2, 4, 5]);
  await table.must(keyOf(1), { type: "notify", subscription: null });
  expect(await kept()).toEqual([0]);
});

test("a spectator, another service and bad keys are refused by name, and nothing is stored", async () => {
  const table = await match();
  const { subscription } = await newDevice();
  const refusal = async (key, change) => {
    const { status, body } = await table.send(key, {
      type: "notify",
      subscription: { ...subscription, ...change },
    });
    return `${status} ${body.error?.message}`;
  };
  const keys = (change) => ({ keys: { ...subscription.keys, ...change } });
  expect(await refusal(newKey(), {})).toMatch(/403 .*no seat/);
  expect(await refusal(keyOf(0), { endpoint: "https://other.invalid/a" })).toMatch(
    /400 .*PUSH_ORIGINS/,
  );
  expect(await refusal(keyOf(0), keys({ auth: "short" }))).toMatch(/400 .*auth/);
  expect(await refusal(keyOf(0), keys({ p256dh: `B${"A".repeat(86)}` }))).toMatch(/400 .*p256dh/);
  expect(await stored(table)).toEqual([]);
});

test.each([
  ["", "https://fcm.googleapis.com/fcm/send/a", true],
  ["", "https://updates.push.services.mozilla.com/wpush/v2/a", true],
  ["", "https://web.push.apple.com/a", true],
  ["", "https://wns2-par02p.notify.windows.com/w/?token=a", true],
  ["", "http://fcm.googleapis.com/a", false],
  ["", "https://fcm.googleapis.com.invalid/a", false],
  ["", "https://push.invalid/a", false],
  ["https://a.invalid/, https://*.b.invalid", "https://a.invalid/a", true],
  ["https://a.invalid/, https://*.b.invalid", "https://c.b.invalid/a", true],
  ["https://a.invalid", "https://fcm.googleapis.com/a", false],
  ["https://a.invalid", "https://a.invalid:8443/a", false],
  ["https://a.invalid", "https://a.invalid@c.invalid/a", false],
  ["https://a.invalid", "https://user@a.invalid/a", false],
  ["https://a.invalid,", "not an address", false],
  ["https://a.invalid,", "/a", false],
  ["https://*.b.invalid", "https://cb.invalid/a", false],
  ["https://*.b.invalid", "https://c.invalid/.b.invalid", false],
])("with PUSH_ORIGINS=%j, whether %s may be called is %s", (PUSH_ORIGINS, endpoint, allowed) => {
  expect(mayCall({ PUSH_ORIGINS }, endpoint)).toBe(allowed);
});

test("a room calls those who are not looking to its new game, whose table then calls their turns", async () => {
  const room = await newDirectCaller().room(["Ana", "Bo", "Cy"]);
  const [ana, bo, cy] = [
    await subscribe(room, room.keys[0]),
    await subscribe(room, room.keys[1]),
    await subscribe(room, room.keys[2]),
  ];
  const { inside } = await room.see(room.keys[0]);
  const players = inside.members.slice(0, 2).map(({ id }) => id);
  const looking = await follow(room.id, { key: room.keys[0] }, "rooms");
  await room.must(room.keys[0], { type: "play", game: "harmone", players });
  const table = await tableIn(room);
  await follow(table.id, { key: room.keys[0] });
  await hasHeard(bo, "game");
  await hasHeard(cy, "game");
  expect(bo.calls[0]).toMatchObject({ table: table.id, path: `/r/${room.id.slice(0, 30)}` });
  await ringNext(table);
  await hasHeard(bo, "game", "turn");

  await table.must(room.keys[1], { type: "resign" });
  await until(async () => (await room.see(room.keys[0])).inside.tables).toEqual([]);
  await say(looking, false);
  await room.must(room.keys[0], { type: "play", game: "harmone", players });
  await hasHeard(ana, "game");
  await hasHeard(bo, "game", "turn", "game");
  await hasHeard(cy, "game");
  expect(room.caller.heard.join()).not.toContain(SERVICE);
  expect((await room.send(newKey(), { type: "notify", subscription: null })).status).toBe(403);
});

test("a seat that comes back is told how many events it has missed, and how long ago it moved", async () => {
  const table = await match();
  await table.playTurn();
  const { seq } = await table.see();
  wait(HOUR);
  await table.playTurn();
  const greeting = async (hello) => (await follow(table.id, hello)).of("snapshot")[0];
  const { events } = await greeting({ key: keyOf(0), since: seq });
  expect(events.length).toBeGreaterThan(1);
  expect((await greeting({ key: keyOf(0), since: 0 })).missed).toEqual({
    events: events.length,
    ms: HOUR,
  });
  expect((await greeting({ key: keyOf(1), since: 0 })).missed).toEqual({ events: 0, ms: 0 });
  expect((await greeting({ since: 0 })).missed).toBeUndefined();
});
