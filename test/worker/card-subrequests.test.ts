import { env } from "cloudflare:workers";
import { afterEach, expect, test, vi } from "vitest";
import { range } from "#shared/engine/list.ts";
import { CARD_LANGUAGES } from "#shared/games/raid/cards/languages.ts";
import { bareCard, route } from "#test/fixtures/card-router.ts";
import { app } from "../../worker/api/app.ts";

afterEach(() => vi.restoreAllMocks());

const everywhere = (value) => Object.fromEntries(CARD_LANGUAGES.map((each) => [each, value]));

function setOf(id, official, tcgOnline, abbreviation) {
  return { id, name: everywhere(id), cardCount: { official }, tcgOnline, abbreviation };
}

/** TWO and the size 22 stand for two sets, NIN for the nine that a code can at most, and 30 for twenty. */
const SETS = [
  ...range(2).map((index) => setOf(`two${index}`, 22, "TWO")),
  ...range(3).flatMap((index) => [
    setOf(`online${index}`, 9, "NIN"),
    setOf(`official${index}`, 9, undefined, { official: "NIN" }),
    setOf(`french${index}`, 9, undefined, { fr: "NIN" }),
  ]),
  ...range(20).map((index) => setOf(`kit${index}`, 30)),
];
const fighter = (id, name) => ({
  ...bareCard(id, name),
  hp: 60,
  attacks: [{ name: "Hit", damage: 10 }],
});
const CARDS = [
  ...SETS.map(({ id }) => fighter(`${id}-7`, "Plain")),
  fighter("two0-8", "Abra-Cadabra"),
];
const DATA = {
  sets: SETS,
  cards: { ...everywhere(CARDS), en: [...CARDS, fighter("two0-9", "Only-Anglais")] },
};

let services = 0;

/** One request on an empty cache, with each `fetch`, `match` and `put` that it makes counted. */
async function counted(path, query) {
  const spies = [
    vi.spyOn(globalThis, "fetch").mockImplementation(async (url) => {
      const found = route(DATA, new URL(url));
      return Response.json(found ?? {}, { status: found ? 200 : 404 });
    }),
    vi.spyOn(caches.default, "match"),
    vi.spyOn(caches.default, "put"),
  ];
  const settings = {
    ...env,
    CARDS: undefined,
    CARD_SERVICE_URL: `http://localhost/v${services++}`,
  };
  const response = await app.request(
    `http://localhost/api/cards${path}?${new URLSearchParams(query)}`,
    {},
    settings,
  );
  const calls = spies.map(({ mock }) => mock.calls.length);
  vi.restoreAllMocks();
  expect(response.status).toBe(200);
  return calls.reduce((sum, count) => sum + count);
}

/** None; one found at once; one found by the last round in its language, or in English; a misspelt one. */
const NAMES = [undefined, "Plain", "abracadabra", "onlyanglais", "Pikatchoum"];

test.each([
  ["a name", [{}], 17],
  ["a name and a number", [{ number: "7" }, { number: "99" }], 17],
  [
    "a set and a number",
    ["TWO", "NIN", "two0", "NO"].flatMap((set) =>
      ["7", "07", "TG07"].map((number) => ({ set, number })),
    ),
    17,
  ],
  ["a number as printed", ["7/22", "07/22", "7/30", "7/999"].map((number) => ({ number })), 17],
])("a search by %s stays under 20 subrequests", async (_, queries, most) => {
  const counts = [];
  for (const language of ["en", "fr", "de"]) {
    for (const query of queries) {
      for (const name of NAMES) {
        if (name || query.set || query.number?.includes("/"))
          counts.push(await counted("", { language, ...query, ...(name && { name }) }));
      }
    }
  }
  expect(Math.max(...counts)).toBe(most);
});

test("a card takes 3 subrequests, and 6 with the English one", async () => {
  expect(await counted("/two0-7", { language: "en" })).toBe(3);
  expect(await counted("/two0-7", { language: "fr" })).toBe(6);
  expect(await counted("/two0-7", { language: "de" })).toBe(6);
});
