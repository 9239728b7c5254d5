import { afterAll, beforeEach, describe, expect, test } from "vitest";
import { startCardService } from "#test/fixtures/card-service.ts";
import { HAS_REAL_CARDS, NO_REAL_CARDS } from "#test/fixtures/real-cards.ts";
import { startServer } from "#test/fixtures/server.ts";

const service = await startCardService();
const server = await startServer({
  env: { CARD_SERVICE_URL: service.url, CARD_SERVICE_TIMEOUT_MS: "4000" },
});

afterAll(async () => {
  await server.stop();
  await service.stop();
});

beforeEach(() => {
  service.fault = null;
  service.faultAt = "";
  service.requests.length = 0;
});

async function get(path, query = {}) {
  const response = await fetch(`${server.origin}/api/cards${path}?${new URLSearchParams(query)}`);
  return {
    status: response.status,
    cache: response.headers.get("Cache-Control"),
    ...(await response.json()),
  };
}

const idsOf = async (query) => (await get("", query)).cards.map(({ id }) => id);

// First, while the list of sets is not in the cache.
test("a search names each card's set, and does without where that list fails", async () => {
  const query = { name: "Câblimaçon", language: "fr" };
  Object.assign(service, { fault: 500, faultAt: "/sets" });
  expect((await get("", query)).cards).toEqual([
    { id: "zz01-010", name: "Câblimaçon", number: "010", language: "fr" },
  ]);
  service.fault = null;
  expect((await get("", query)).cards[0].set).toEqual({ name: "Braises", size: 10 });
});

test.each([
  ["EMBERLING", "en", ["zz01-007", "zz01-008", "zz01-009"]],
  ["Étincelâtre", "fr", ["zz01-007", "zz01-008"]],
  ["etincelatre ex", "fr", ["zz01-008"]],
  ["cablimacon", "fr", ["zz01-010"]],
  ["emberling's whistle", "en", ["zz01-009"]],
  ["givrelin", "en", ["zz01gg-GG07"]],
  ["frostling", "fr", ["zz01gg-GG07"]],
  ["glutling", "de", ["zz01-007"]],
  ["glutling", "fr", ["zz01-007"]],
  ["nobody at all", "en", []],
])("the name %j, asked in %s, finds %j and no Pocket card", async (name, language, ids) => {
  expect(await idsOf({ name, language })).toEqual(ids);
});

test.each([
  ["zza", "7", "zz01-007"],
  ["ZZF", "007", "zz01-007"],
  ["zz01", "7", "zz01-007"],
  ["ZZA-GG", "7", "zz01gg-GG07"],
  ["PR-SM", "7", "smp-SM07"],
  ["PR-SM", "SM07", "smp-SM07"],
  ["PR-SV", "7", "svp-007"],
])("%s %s leads to %s", async (set, number, id) => {
  expect((await idsOf({ set, number }))[0]).toBe(id);
});

test("a code that stands for two sets gives both cards, and a name chooses between them", async () => {
  expect(await idsOf({ set: "ZZA", number: "7" })).toEqual(["zz01-007", "zz01gg-GG07"]);
  expect(
    await get("", { set: "ZZA", number: "7", name: "Frostling", language: "fr" }),
  ).toMatchObject({
    cards: [{ id: "zz01gg-GG07", name: "Givrelin", language: "fr" }],
    mismatch: false,
  });
});

test("a number that does not match the name says so, and offers both", async () => {
  expect(await get("", { set: "ZZA", number: "10", name: "Giftling" })).toMatchObject({
    cards: [{ name: "Quartzkit" }, { name: "Giftling" }],
    mismatch: true,
  });
});

test.each([
  [{ name: "8/10" }, ["zz01-008"], false],
  [{ number: "8/10" }, ["zz01-008"], false],
  [{ number: "008/010", name: "Emberling ex" }, ["zz01-008"], false],
  [{ number: "8", name: "Emberling" }, ["zz01-008"], false],
  [{ number: "7", name: "Promoling" }, ["smp-SM07"], false],
  [{ number: "99", name: "Giftling" }, ["svp-007"], true],
  [{ number: "10/10", name: "Quartzkitt" }, ["zz01-010"], true],
  [{ number: "8/999" }, [], false],
])("with no set, %j finds %j", async (query, ids, mismatch) => {
  expect(await get("", query)).toMatchObject({ cards: ids.map((id) => ({ id })), mismatch });
});

test("a search is served again from the cache, with the service down", async () => {
  const first = await get("", { name: "Giftling" });
  service.fault = 500;
  expect(await get("", { name: "Giftling" })).toEqual(first);
  expect(first.cards).toHaveLength(1);
});

test("a German card fails with its English one, and is never given without its effects", async () => {
  Object.assign(service, { fault: 500, faultAt: "/en/cards/zz01-007" });
  expect(await get("/zz01-007", { language: "de" })).toMatchObject({ status: 503 });
  service.fault = null;
  expect((await get("/zz01-007", { language: "de" })).card).toMatchObject({
    name: "Glütling",
    types: ["fire"],
    attacks: [{ name: "Lodern", handling: "auto", coins: 1, ignored: "Ziehe 1 Karte." }],
  });
});

test("a card comes read, and a second request is served from the cache with the service down", async () => {
  const first = await get("/zz01-007", { language: "fr" });
  expect(first.card.attacks).toMatchObject([
    { name: "Flambée", coins: 1, ignored: "Piochez une carte." },
  ]);
  service.fault = 500;
  expect(await get("/zz01-007", { language: "fr" })).toEqual(first);
  expect(service.requests).toEqual(["/v2/fr/cards/zz01-007"]);
});

test("a missing card and a Trainer card each say what they are", async () => {
  expect(await get("/zz01-999")).toMatchObject({ status: 404, error: { code: "not_found" } });
  expect(await get("/zz01-009")).toMatchObject({ status: 400, error: { reason: "not_pokemon" } });
});

test.each([
  [429, 429, "service_busy"],
  [500, 503, "service_down"],
  [404, 503, "service_down"],
  ["html", 503, "service_down"],
  ["html 404", 503, "service_down"],
  ["other JSON", 503, "service_down"],
  ["hang up", 503, "service_down"],
  ["silence", 503, "service_slow"],
  ["stall", 503, "service_slow"],
])(
  "when a search meets %s, we answer %i %s, and keep nothing of it",
  async (fault, status, reason) => {
    const query = {
      name: `z${String(fault).replace(/\W|e/g, "q")}`.replace(
        /\d/g,
        (digit) => "abcdfghijk"[digit],
      ),
    };
    service.fault = fault;
    expect(await get("", query)).toMatchObject({ status, cache: "no-store", error: { reason } });
    service.fault = null;
    expect(await get("", query)).toMatchObject({ status: 200, cards: [] });
  },
);

test.each([
  ["", {}],
  ["", { name: "a" }],
  ["", { set: "SSH" }],
  ["", { number: "61" }],
  ["", { number: "61/../x" }],
  ["", { set: "..", number: "1" }],
  ["", { name: "Mew", language: "ja" }],
  ["/a%2Fb", {}],
])("the request %j %j is invalid, and never reaches the service", async (path, query) => {
  expect(await get(path, query)).toMatchObject({ status: 400, error: { code: "invalid" } });
  expect(service.requests).toEqual([]);
});

describe.skipIf(!HAS_REAL_CARDS)(HAS_REAL_CARDS ? "real sets" : NO_REAL_CARDS, () => {
  test("the rulebook's Torgamord is found by name and by code", async () => {
    expect(await idsOf({ name: "torgamord", language: "fr" })).toContain("swsh1-61");
    expect(await idsOf({ set: "SSH", number: "61" })).toEqual(["swsh1-61"]);
    expect((await get("/swsh1-61")).card).toMatchObject({ name: "Drednaw", hp: 130 });
  });

  test.each([
    ["evoli", "Évoli"],
    ["salameche", "Salamèche"],
    ["m mime", "M. Mime"],
  ])("%s finds %s", async (name, printed) => {
    const { cards } = await get("", { name, language: "fr" });
    expect(cards[0].name).toBe(printed);
  });
});
