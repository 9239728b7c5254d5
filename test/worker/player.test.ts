import { runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import { digest } from "#shared/engine/chance.ts";
import { PLAYER_LIMITS } from "#shared/protocol/limits.ts";
import { DAY_MS } from "../../worker/env.ts";
import { holdClock, newDirectCaller, newKey } from "./kit.ts";

function newPlayer(address) {
  const key = newKey();
  const headers = { "CF-Connecting-IP": address ?? key };
  const caller = newDirectCaller();
  const stub = env.PLAYERS.getByName(digest(key));
  return {
    stub,
    read: (query = "") => caller.request(`player${query}`, { key, headers }),
    write: (version, blob) => caller.request("player", { key, headers, body: { version, blob } }),
    erase: () =>
      caller.fetch(`${caller.origin}/api/player`, {
        method: "DELETE",
        headers: { ...headers, Authorization: `Bearer ${key}` },
      }),
    stored: () =>
      runInDurableObject(stub, async (_, { storage }) => ({
        items: [...storage.kv.list()].map(([, item]) => item),
        alarm: await storage.getAlarm(),
      })),
  };
}

const NOTHING = { items: [], alarm: null };

test("an unknown key stores nothing, whatever it asks", async () => {
  const player = newPlayer();
  expect(await player.read()).toMatchObject({
    status: 404,
    body: { error: { code: "no_player" } },
  });
  expect((await player.write(3, "AAAA")).status).toBe(404);
  expect((await player.erase()).status).toBe(200);
  expect(await player.stored()).toEqual(NOTHING);
  expect((await newDirectCaller().request("player")).status).toBe(401);
});

test("a write replaces only the version that it names, and may be sent twice", async () => {
  const player = newPlayer();
  expect((await player.write(0, "AAAA")).body).toEqual({ version: 1 });
  expect((await player.write(0, "AAAA")).body).toEqual({ version: 1 });
  expect((await player.write(0, "BBBB")).body.error.code).toBe("stale");
  expect((await player.write(1, "BBBB")).body).toEqual({ version: 2 });
  expect((await player.read("?known=1")).body).toEqual({ version: 2, blob: "BBBB" });
  expect((await player.read("?known=2")).body).toEqual({ version: 2 });
  await player.erase();
  expect(await player.stored()).toEqual(NOTHING);
});

test("a blob is bounded, and a refusal leaves the copy as it was", async () => {
  const player = newPlayer();
  const largest = "A".repeat(PLAYER_LIMITS.blobLength);
  expect((await player.write(0, largest)).status).toBe(200);
  expect((await player.write(1, `${largest}AAAA`)).status).toBe(400);
  expect((await player.write(1, largest.repeat(2))).status).toBe(413);
  expect((await player.write(1, "not base64")).body.error.message).toContain("blob");
  expect((await player.read()).body).toEqual({ version: 1, blob: largest });
});

test("a copy lasts its stated days from its last use, and a second read that day writes nothing", async () => {
  const wait = holdClock();
  const player = newPlayer();
  await player.write(0, "AAAA");
  wait(PLAYER_LIMITS.keptDays * DAY_MS);
  expect((await player.read()).status).toBe(200);
  const renewed = await player.stored();
  wait(DAY_MS / 2);
  await player.read();
  expect(await player.stored()).toEqual(renewed);
  wait(DAY_MS);
  await runDurableObjectAlarm(player.stub);
  expect(await player.stored()).toEqual({ items: renewed.items, alarm: renewed.items[0].until });
  wait(PLAYER_LIMITS.keptDays * DAY_MS);
  await runDurableObjectAlarm(player.stub);
  expect(await player.stored()).toEqual(NOTHING);
});

test("an address may make only so many copies a minute", async () => {
  const statuses = [];
  // The limit counts by the minute, and the minute may turn on the way.
  while (statuses.length < 40 && statuses.at(-1) !== 429)
    statuses.push((await newPlayer("one address").write(0, "AAAA")).status);
  expect(statuses.length).toBeGreaterThan(10);
  expect(statuses.at(-1)).toBe(429);
  expect((await newPlayer().write(0, "AAAA")).status).toBe(200);
});
