import { afterAll, afterEach, expect, test, vi } from "vitest";
import { noteStars, starsAt } from "#client/games/raid/campaign/progress.ts";
import { keepNight, nights, roster } from "#client/games/raid/league/store.ts";
import { api } from "#client/net/site.ts";
import { noteTry, resultOn } from "#client/shell/daily/results.ts";
import {
  createLink,
  eraseCopy,
  hasNews,
  joinLink,
  linkUrl,
  sync,
} from "#client/shell/player/link.ts";
import { accessKey, unseal } from "#client/shell/player/sealing.ts";
import { digest } from "#shared/engine/chance.ts";
import { range } from "#shared/engine/list.ts";
import { newChild } from "#shared/games/raid/league/roster.ts";
import { BrowserStorage } from "#test/fixtures/browser-storage.ts";
import { startServer } from "#test/fixtures/server.ts";

// The client's own code, with a storage for each device, against the built server.

const server = await startServer();
api.origin = server.origin;
afterAll(() => server.stop());
afterEach(() => vi.restoreAllMocks());

const deck = (id, name) => ({ id, set: "Core", name, cards: ["wisp"] });
const seat = (id, key = `key-of-${id}`) => ({ id, game: "raid", key, state: "yourTurn", seen: 5 });
const deckNames = (device) =>
  device
    .get("harmone.decks")
    .map(({ name }) => name)
    .sort();

async function synced(...devices) {
  for (const device of devices) {
    device.use();
    expect(await sync()).toBeNull();
  }
}

async function joined(secret, values = {}) {
  const device = new BrowserStorage().put(values).use();
  expect(await joinLink(secret)).toBeNull();
  return device;
}

async function linked(first, second) {
  const phone = new BrowserStorage().put(first).use();
  expect(await createLink()).toBeNull();
  const secret = linkUrl().split("#link=")[1];
  const laptop = await joined(secret, second);
  await synced(phone);
  return { phone, laptop, secret };
}

const copyOf = (secret) => api.player(accessKey(secret));

test("nothing is sent before the player asks, and then nothing that the server can read", async () => {
  const sent = vi.spyOn(globalThis, "fetch");
  new BrowserStorage().put({ name: "Zéphyrine" }).use();
  await sync();
  expect(sent).not.toHaveBeenCalled();
  const { secret } = await linked({ name: "Zéphyrine" });
  expect(JSON.stringify(sent.mock.calls)).not.toMatch(new RegExp(`${secret}|phyrine`));
  const { blob } = await copyOf(secret);
  expect(await unseal(secret, blob)).toMatchObject({ values: { name: "Zéphyrine" } });
  expect(await unseal(accessKey(secret), blob)).toBeNull();
});

test("linking joins what two devices had, and the newcomer takes the player's name", async () => {
  const room = { id: "door", key: "room-key", names: ["Zoé"], seen: 0 };
  const { phone, laptop } = await linked(
    { name: "Zoé", "harmone.decks": [deck(1, "Wolves")], "table.a": seat("a"), "room.door": room },
    { name: "Guest", theme: "dark", "harmone.decks": [deck(1, "Owls")], "table.b": seat("b") },
  );
  for (const device of [phone, laptop]) {
    expect([device.get("name"), device.get("theme"), device.get("room.door")]).toEqual([
      "Zoé",
      "dark",
      room,
    ]);
    expect(deckNames(device)).toEqual(["Owls", "Wolves"]);
    expect([device.get("table.a").key, device.get("table.b").key]).toEqual([
      "key-of-a",
      "key-of-b",
    ]);
  }
});

test("what belongs to one device is not in the copy", async () => {
  const own = {
    "bossPicture.1": { picture: "data:" },
    drafts: [1],
    push: true,
    "push.declined": true,
    tv: { id: "door", key: "key" },
    television: "far",
    secret: "abc",
    "raid.saved.1": { save: "raid 1" },
    "table.here": seat("here", null),
    "room.screen": { id: "screen", key: "key", names: [], seen: 0 },
  };
  const { phone, secret } = await linked(own);
  const { values, places } = await unseal(secret, (await copyOf(secret)).blob);
  expect([values, places]).toEqual([{}, {}]);
  for (const [name, value] of Object.entries(own)) expect(phone.get(name)).toEqual(value);
});

test("changes on two devices, one of them offline, are merged, deletions too", async () => {
  const { phone, laptop } = await linked({ "harmone.decks": [deck(1, "Old"), deck(2, "Kept")] });
  phone
    .put({ "harmone.decks": [deck(3, "From the train"), deck(1, "Old"), deck(2, "Kept")] })
    .use();
  vi.spyOn(api, "player").mockResolvedValueOnce({ error: { code: "unavailable" } });
  expect(await sync()).toBe("offline");
  laptop.put({ "harmone.decks": [deck(3, "From home"), deck(2, "Kept")] });
  await synced(laptop, phone, laptop);
  expect(deckNames(phone)).toEqual(["From home", "From the train", "Kept"]);
  expect(laptop.get("harmone.decks")).toEqual(phone.get("harmone.decks"));
});

test("a roster, league nights, the days' results and the campaign, as each stores itself, are merged", async () => {
  const { phone, laptop } = await linked({});
  const play = (name, at, tries, stars) => {
    roster.change((children) => [...children, newChild(name)]);
    const raids = [
      { id: "a", players: [{ name, cards: [], power: null }], level: 1, standing: null },
    ];
    keepNight({ id: name, at, title: "", boss: "drednaw", room: null, raids });
    noteTry("2027-01-01", tries, true);
    noteTry(`2027-02-0${at}`, 1, true);
    for (const [stage, won] of Object.entries(stars)) noteStars(stage, won);
  };
  phone.use();
  play("Ana", 1, 1, { gloopking: 1, thornjack: 2 });
  laptop.use();
  play("Bo", 2, 5, { gloopking: 3 });
  await synced(phone, laptop, phone);
  for (const device of [phone, laptop]) {
    device.use();
    expect(roster.value.map(({ name }) => name).sort()).toEqual(["Ana", "Bo"]);
    expect(nights().map(({ id }) => id)).toEqual(["Bo", "Ana"]);
    expect(["2027-01-01", "2027-02-01", "2027-02-02"].map((day) => resultOn(day).stars)).toEqual([
      3, 3, 3,
    ]);
    expect(["gloopking", "thornjack"].map(starsAt)).toEqual([3, 2]);
  }
});

test("a device that writes just after another merges again, and one whose answer is lost makes no double", async () => {
  const { phone, laptop } = await linked({ "harmone.decks": [] });
  phone.put({ "harmone.decks": [deck(1, "Phone")] });
  laptop.put({ "harmone.decks": [deck(1, "Laptop")] });
  const write = api.writePlayer.bind(api);
  vi.spyOn(api, "writePlayer")
    .mockImplementationOnce(async (...given) => {
      await synced(laptop);
      phone.use();
      return write(...given);
    })
    .mockImplementationOnce(write)
    .mockImplementationOnce(
      async (...given) => (await write(...given)) && { error: { code: "unavailable" } },
    );
  phone.use();
  expect(await sync()).toBe("offline");
  await synced(phone, laptop);
  expect([phone, laptop].map(deckNames)).toEqual([
    ["Laptop", "Phone"],
    ["Laptop", "Phone"],
  ]);
});

test("a table that is forgotten here stays forgotten here and stays elsewhere, and a turn uploads nothing", async () => {
  const { phone, laptop, secret } = await linked({ "table.a": seat("a"), "table.b": seat("b") });
  const { version } = await copyOf(secret);
  phone.put({ "table.a": null, "table.b": { ...seat("b"), state: "playing", seen: 9 } }).use();
  expect(await hasNews()).toBe(false);
  await synced(phone, laptop);
  expect((await copyOf(secret)).version).toBe(version);
  laptop.put({ "table.a": { ...seat("a"), seen: Date.now() }, theme: "dark" }).use();
  expect(await hasNews()).toBe(true);
  await synced(laptop, phone);
  expect([phone.get("table.a"), phone.get("theme")]).toEqual([null, "dark"]);
  expect([laptop, await joined(secret)].map((device) => device.get("table.a").key)).toEqual([
    "key-of-a",
    "key-of-a",
  ]);
});

test("two devices that sat at one table before they were linked each keep their own seat", async () => {
  const { phone, laptop } = await linked(
    { "table.a": seat("a", "first") },
    { "table.a": seat("a", "second") },
  );
  expect([phone, laptop].map((device) => device.get("table.a").key)).toEqual(["first", "second"]);
});

test("what a full browser cannot store is not taken for deleted", async () => {
  const { phone, laptop } = await linked({});
  phone.put({ "harmone.decks": [deck(1, "Long".repeat(500))] });
  await synced(phone);
  laptop.use().limit(1000);
  expect([await sync(), await sync()]).toEqual(["noRoom", "noRoom"]);
  laptop.limit(Infinity);
  await synced(laptop, phone);
  expect([phone, laptop].map((device) => device.get("harmone.decks").length)).toEqual([1, 1]);
});

test("a server that was put back from a backup takes nothing away", async () => {
  const { phone, laptop, secret } = await linked({ "harmone.decks": [deck(1, "Old")] });
  const { blob } = await copyOf(secret);
  phone.put({ "harmone.decks": [deck(2, "New"), deck(1, "Old")] });
  await synced(phone);
  await api.writePlayer(accessKey(secret), { version: (await copyOf(secret)).version, blob });
  await synced(phone, laptop);
  expect(deckNames(laptop)).toEqual(["New", "Old"]);
});

test("a copy that is too large, or was altered, is reported and costs nothing", async () => {
  const { phone, secret } = await linked({ name: "Zoé" });
  phone.put({ noise: range(7000).map((index) => digest(`${index}`)) }).use();
  expect(await sync()).toBe("tooLarge");
  await api.writePlayer(accessKey(secret), {
    version: (await copyOf(secret)).version,
    blob: "AAAA",
  });
  expect([await sync(), phone.get("name")]).toEqual(["unreadable", "Zoé"]);
});

test("five thousand results fit in a link", async () => {
  const results = range(5000).map((index) => [
    `result.${digest(`${index}`).slice(0, 12)}`,
    {
      game: "raid",
      at: 1.8e12 + index * 7_654_321,
      verdict: index % 3 ? "won" : "lost",
      people: [{ name: `Friend ${index % 17}`, picture: "fox" }],
      traits: ["online", "preset printed"],
    },
  ]);
  const { laptop } = await linked(Object.fromEntries(results));
  expect(Object.keys(laptop).filter((name) => name.startsWith("tablee.result."))).toHaveLength(
    5000,
  );
});

test("once the copy is erased, another device keeps its things and does not upload them again", async () => {
  const { phone, laptop, secret } = await linked({ name: "Zoé" });
  phone.use();
  await eraseCopy();
  laptop.put({ theme: "dark" }).use();
  expect([await sync(), linkUrl(), laptop.get("name")]).toEqual(["gone", null, "Zoé"]);
  expect((await copyOf(secret)).error.code).toBe("no_player");
});
