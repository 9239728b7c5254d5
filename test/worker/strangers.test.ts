import { env } from "cloudflare:workers";
import { describe, expect, test, vi } from "vitest";
import { digest } from "#shared/engine/chance.ts";
import { aliasName } from "#shared/protocol/aliases.ts";
import { RATES } from "../../worker/live/allowance.ts";
import { follow, holdClock, inTurn, newCaller, newKey } from "./kit.ts";

const sit = (table, key, name = "Zoé") => table.send(key, { type: "sit", name });
const reasonOf = async (reply) => (await reply).body.error?.reason;

/** A waiting table with its host and a guest. */
async function twoSeated(request) {
  const table = await newCaller().table({ seats: 3, ...request });
  const guest = newKey();
  await sit(table, table.host, "Ana");
  await sit(table, guest, "Bo");
  return { table, guest };
}

describe("names at a listed table", () => {
  test("others see an alias in the table's language, and the typed name is echoed to its key", async () => {
    const table = await newCaller().table({ listed: true, language: "fr" });
    const key = newKey();
    expect((await sit(table, key, "Annalise")).status).toBe(200);
    const [seen] = (await table.see(table.host)).seats;
    expect(seen.name).toBe(aliasName(seen.alias, "fr"));
    expect(seen.alias.endsWith(`-${seen.picture}`)).toBe(true);
    expect((await table.see(key)).seats[0]).toEqual({ ...seen, name: "Annalise" });
  });

  test("another can be drawn before the start, and never has a neighbour's picture", async () => {
    const { table, guest } = await twoSeated({ listed: true });
    let before = (await table.see()).seats;
    await inTurn(20, async () => {
      await table.must(guest, { type: "redraw" });
      const { seats } = await table.see();
      expect([before[0].picture, before[1].picture]).not.toContain(seats[1].picture);
      before = seats;
    });
  });

  test("a rematch must name a real listed table", async () => {
    const caller = newCaller();
    const table = await caller.playing(["human", "human"], { game: "quidditch", listed: true });
    await table.must(table.host, { type: "resign" });
    const socket = await follow(table.id, { key: table.host });
    const name = async (id) => socket.command({ type: "rematch", table: id });
    expect((await name((await caller.table()).id)).error.reason).toBe("not_listed");
    const next = await caller.table({ listed: true, invited: true });
    expect((await name(next.id)).type).toBe("done");
    expect((await table.see(table.keys[1])).rematch).toBe(next.id);
  });

  test("a salt still moves the dice, as its digest", async () => {
    const table = await newCaller().playing(["human"], { listed: true });
    await table.must(table.host, { type: "resign" });
    expect((await table.record()).body.salts).toEqual([digest("salt 0")]);
  });

  test("a pointed hexagon passes, and no other signal does", async () => {
    const table = await newCaller().playing(["human", "human"], { game: "aelwyn", listed: true });
    const [sender, other] = await inTurn(2, (seat) => follow(table.id, { key: table.keys[seat] }));
    for (const data of [612345678, "3", 3]) sender.write({ type: "signal", kind: "point", data });
    sender.write({ type: "signal", kind: "constructor", data: 3 });
    await other.reach((await sender.command({ type: "say", phrase: "hello" })).seq);
    expect(other.of("signal").filter(({ seat }) => seat === 0)).toEqual([
      { type: "signal", kind: "point", data: 3, seat: 0 },
    ]);
  });
});

describe("a host", () => {
  test("removes a player, who is told, and whose key cannot sit, watch or read on", async () => {
    const { table, guest } = await twoSeated();
    const socket = await follow(table.id, { key: guest });
    await table.must(table.host, { type: "remove", seat: 1 });
    await table.must(table.host, { type: "chat", text: "good riddance" });
    expect(await socket.until(() => socket.closed)).toBe(4403);
    expect(socket.messages.at(-1).error.reason).toBe("removed");
    expect(await reasonOf(sit(table, guest))).toBe("removed");
    expect((await table.see(guest)).error.reason).toBe("removed");
    const again = await follow(table.id, { key: guest, since: 0 });
    expect([again.closed, again.snapshot]).toEqual([4403, null]);
    const record = table.caller.request(`tables/${table.id}/record`, { key: guest });
    expect(await reasonOf(record)).toBe("removed");
    expect(JSON.stringify(socket.messages)).not.toContain("riddance");
  });

  test("locks the table against everyone who has no place, and unlocks it", async () => {
    const { table, guest } = await twoSeated({ game: "aelwyn", listed: true });
    const inLobby = async () =>
      (await table.caller.request("lobby?game=aelwyn")).body.tables.some(
        ({ id }) => id === table.id,
      );
    await vi.waitUntil(inLobby, 20_000);
    const [spectator, player] = [await follow(table.id), await follow(table.id, { key: guest })];
    expect((await table.send(guest, { type: "lock", locked: true })).status).toBe(403);
    await player.reach((await table.must(table.host, { type: "lock", locked: true })).seq);
    expect(player.snapshot.locked).toBe(true);
    expect(await spectator.until(() => spectator.closed)).toBe(4403);
    expect(await reasonOf(sit(table, newKey()))).toBe("locked");
    expect((await table.see()).error.reason).toBe("locked");
    await vi.waitUntil(async () => !(await inLobby()), 20_000);
    await table.must(table.host, { type: "lock", locked: false });
    expect((await sit(table, newKey())).status).toBe(200);
  });

  test("who took the role over can remove the absent, and not the connected", async () => {
    const wait = holdClock();
    const { table, guest } = await twoSeated({ listed: true });
    const third = newKey();
    await sit(table, third);
    await follow(table.id, { key: table.host });
    wait(60_000);
    expect(await reasonOf(table.send(guest, { type: "remove", seat: 0 }))).toBe("connected");
    await table.must(guest, { type: "remove", seat: 2 });
    expect((await table.see(guest)).host).toBe(true);
    expect(await reasonOf(table.send(guest, { type: "remove", seat: 0 }))).toBe("connected");
  });

  test("can only shorten the clock once strangers sit", async () => {
    const alone = await newCaller().table({ listed: true });
    await sit(alone, alone.host);
    await alone.must(alone.host, { type: "configure", clock: { seconds: 300 } });
    const { table } = await twoSeated({ listed: true });
    const set = (clock) => reasonOf(table.send(table.host, { type: "configure", clock }));
    expect(await set({ seconds: 91 })).toBe("clock_fixed");
    expect(await set(null)).toBe("clock_fixed");
    expect(await set({ seconds: 30 })).toBeUndefined();
    expect((await table.see()).clock).toEqual({ seconds: 30 });
  });

  test("erases a table once it is over, and nobody else can", async () => {
    const table = await newCaller().playing(["human", "human"], { game: "quidditch" });
    const erase = async (key) => (await table.send(key, { type: "erase" })).status;
    expect(await erase(table.host)).toBe(409);
    await table.must(table.host, { type: "resign" });
    expect(await erase(table.keys[1])).toBe(403);
    const socket = await follow(table.id, { key: table.host });
    expect((await socket.command({ type: "erase" })).type).toBe("done");
    expect(await socket.until(() => socket.closed)).toBe(4404);
    expect([(await table.see()).error.code, (await table.record()).status]).toEqual([
      "no_table",
      404,
    ]);
  });
});

test("fresh keys, in any seat, do not reset the chat's limit", async () => {
  holdClock();
  const table = await newCaller().table({ listed: true, seats: 4 });
  await sit(table, table.host);
  const statuses = await inTurn(RATES.chat.burst + 2, async (index) => {
    const key = newKey();
    await table.must(key, { type: "sit", name: "x", seat: 1 + (index % 3) });
    const { status } = await table.send(key, { type: "say", phrase: "hello" });
    await table.must(key, { type: "leave" });
    return status;
  });
  expect(statuses).toEqual([...Array(RATES.chat.burst).fill(200), 429, 429]);
  expect((await table.send(table.host, { type: "say", phrase: "hello" })).status).toBe(200);
});

test("a player's report reaches the desk once, and the table is told nothing", async () => {
  const { table, guest } = await twoSeated({ listed: true });
  const { seq } = await table.see();
  const report = (key) => table.send(key, { type: "report", reason: "unkind" });
  expect((await report(newKey())).status).toBe(403);
  expect([(await report(guest)).body, (await report(guest)).body]).toEqual([{ seq }, { seq }]);
  const filed = async () =>
    (await env.DESK.getByName("site").overview()).reports.find((each) => each.table === table.id);
  expect((await vi.waitUntil(filed, 20_000)).reasons).toEqual({ unkind: 1 });
});
