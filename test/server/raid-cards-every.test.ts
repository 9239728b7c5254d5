import { afterAll, describe, expect, test } from "vitest";
import { range } from "#shared/engine/list.ts";
import { readQuery } from "#shared/games/raid/cards/mention.ts";
import { bareCard } from "#test/fixtures/card-router.ts";
import { startCardService } from "#test/fixtures/card-service.ts";
import { HAS_REAL_CARDS, NO_REAL_CARDS, realCards, realFile } from "#test/fixtures/real-cards.ts";
import { startServer } from "#test/fixtures/server.ts";

const SETS = HAS_REAL_CARDS ? realFile("sets").filter(({ serie }) => serie !== "tcgp") : [];
const prints = (set, count, name) =>
  range(count).map((index) => bareCard(`${set}-${index + 1}`, name));

const NAMES = [
  "Ékaïser",
  "Météno",
  "Grelaçon",
  "Zéroïd",
  "Têtes-de-Fer",
  "Noeunoeuf",
  "Nœunœuf",
  "Ho-Oh",
];

/** The numbers of the sets that put letters before them. */
const LETTERED = { smp: "SM99", xyp: "XY99", bwp: "BW99", swsh9tg: "TG99" };
const markerOf = ({ id }) => `${id}-${LETTERED[id] ?? 999}`;

/** Cards in the places that the seven sets at hand leave empty. The crowd comes first, to fill a page. */
const extra = (language) => [
  ...prints("crowd", 401, "Lockpin"),
  ...(language === "fr"
    ? [
        ...prints("melo", 14, "Mélo"),
        ...NAMES.map((name, index) => bareCard(`named-${index}`, name)),
      ]
    : []),
  ...prints("full", 400, "Fourhundred"),
  ...SETS.filter(({ name }) => name[language]).map((set) => bareCard(markerOf(set), "Marker")),
  ...[
    "sv02-063",
    "sv10-010",
    "2023sv-1",
    "sma-SV49",
    "swsh4.5sv-SV049",
    "swsh12.5gg-GG07",
    "swsh9tg-TG05",
    "swshp-SWSH020",
    "hgss4-84",
    "g1-11",
    "gym1-11",
    "tk-sm-l-5",
    "tk-xy-b-5",
  ].map((id) => bareCard(id, "Marker")),
];

const service = await startCardService({ en: extra("en"), fr: extra("fr") });
const server = await startServer({
  env: { CARD_SERVICE_URL: service.url, CARD_SERVICE_TIMEOUT_MS: "60000" },
});

afterAll(async () => {
  await server.stop();
  await service.stop();
});

/** As the picker asks for what is typed. */
async function search(typed, language = "fr") {
  const query = new URLSearchParams({ language, ...readQuery(typed) });
  return (await fetch(`${server.origin}/api/cards?${query}`)).json();
}

const idsOf = async (...asked) => (await search(...asked)).cards.map(({ id }) => id);

test.each([
  ["ekaiser", ["Ékaïser"]],
  ["meteno", ["Météno"]],
  ["mètèno", ["Météno"]],
  ["grelacon", ["Grelaçon"]],
  ["zeroid", ["Zéroïd"]],
  ["Têtes de Fer", ["Têtes-de-Fer"]],
  ["noeunoeuf", ["Noeunoeuf", "Nœunœuf"]],
  ["ho oh", ["Ho-Oh"]],
  ["hooh", ["Ho-Oh"]],
])("%s finds %j, and does not say that there are more", async (typed, names) => {
  const { cards, more } = await search(typed);
  const found = cards.filter(({ id }) => id.startsWith("named-"));
  expect([found.map(({ name }) => name), more]).toEqual([names, false]);
});

test("melo gives all 14 prints of Mélo first, however many names hold its letters", async () => {
  const { cards, more } = await search("melo");
  expect(cards.slice(0, 14).map(({ name }) => name)).toEqual(Array(14).fill("Mélo"));
  expect(more).toBe(false);
});

test.each([
  ["Fourhundred", false],
  ["Lockpin", true],
])("only a list that is cut says that there are more: %s", async (typed, isCut) => {
  const { cards, more } = await search(typed);
  expect([cards.length, more]).toEqual([400, isCut]);
});

describe.skipIf(!HAS_REAL_CARDS)(HAS_REAL_CARDS ? "real sets" : NO_REAL_CARDS, () => {
  test("every French code leads to its set", async () => {
    const coded = SETS.filter(({ abbreviation }) => abbreviation?.fr);
    expect(coded).toHaveLength(151);
    for (const set of coded) {
      const typed = `${set.abbreviation.fr} ${LETTERED[set.id] ?? 999}`;
      expect(await idsOf(typed), typed).toContain(markerOf(set));
    }
  });

  test.each([
    ["EAP 63", ["sv02-063"]],
    ["RVD 10", ["sv10-010"]],
    ["MCD23 1", ["2023sv-1"]],
    ["HIF SV49", ["sma-SV49"]],
    ["DOC SV049", ["sma-SV49"]],
    ["SHF SV49", ["swsh4.5sv-SV049"]],
    ["ZEN GG7", ["swsh12.5gg-GG07"]],
    ["SWSH020", ["swshp-SWSH020"]],
    ["Marker hgss4-84", ["hgss4-84"]],
    ["g1-11", ["g1-11", "gym1-11"]],
    ["61/202", ["swsh1-61"]],
    ["063/198", ["sv01-063"]],
    ["SV49/SV94", ["sma-SV49"]],
    ["TG05/TG30", ["swsh9tg-TG05"]],
    ["5/30", ["tk-sm-l-5", "tk-xy-b-5"]],
    ["Mr. Mime 66/181", ["sm9-66"]],
    ["Pikachu VMAX 44/185", ["swsh4-44"]],
    ["Tapu Koko 51", ["sm9-51"]],
  ])("%s leads to %j, for a French or an English reader", async (typed, ids) => {
    expect([await idsOf(typed), await idsOf(typed, "en")]).toEqual([ids, ids]);
  });

  test("DEX is first Dragons Exaltés in French, and Dark Explorers in English", async () => {
    expect(await idsOf("DEX 999")).toEqual(["bw6-999", "bw5-999"]);
    expect(await idsOf("DEX 999", "en")).toEqual(["bw5-999"]);
  });

  test.each(["es", "de", "it", "pt"])(
    "a card in %s is found by its code and its name",
    async (language) => {
      const { id, name } = realCards(language).find(({ localId }) => localId === "013");
      for (const typed of ["SVI 13", "13/198", name])
        expect((await search(typed, language)).cards[0], typed).toMatchObject({
          id,
          name,
          language,
        });
    },
  );
});
