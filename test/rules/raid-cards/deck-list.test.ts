import { describe, expect, test } from "vitest";
import { LARGEST_LIST_BYTES, readDeckList } from "#shared/games/raid/cards/deck-list.ts";
import { deckLines, HAS_DECK_LINES, NO_DECK_LINES } from "#test/fixtures/real-cards.ts";

const ENTRIES = [
  { count: 4, name: "Flabébé", set: "SVI", number: "91", section: "pokemon" },
  { count: 2, name: "Porygon 2", set: "PR-SM", number: "SM12", section: "pokemon" },
  { count: 1, name: "Boss’s Orders", set: "CRZ-GG", number: "7", section: "trainer" },
  { count: 12, name: "Basic {W} Energy", set: "SVE", number: "3", section: "energy" },
];

function list([pokemon, trainer, energy], line = (text) => text, total = "") {
  const [first, second, third, fourth] = ENTRIES.map(({ count, name, set, number }) =>
    line(`${count} ${name} ${set} ${number}`),
  );
  return [pokemon, first, second, "", trainer, third, "", energy, fourth, "", total].join("\n");
}

const HEADINGS = ["Pokémon: 6", "Trainer: 1", "Energy: 12"];
const LIVE = list(HEADINGS, (text) => `${text} PH`, "Total Cards: 19");

test.each([
  ["Pokémon TCG Live", LIVE],
  [
    "the same in French",
    list(
      ["Pokémon\u00a0: 6", "Dresseur\u00a0: 1", "Énergie\u00a0: 12"],
      undefined,
      "Total de cartes\u00a0: 19",
    ).replaceAll("\n", "\r\n"),
  ],
  ["Limitless", list(["Pokémon (6)", "Trainer (1)", "Energy (12)"])],
  [
    "Pokémon TCG Online",
    list(
      ["##Pokémon - 6", "##Trainer Cards - 1", "##Energy - 12"],
      (text) => `* ${text}`,
      "Total Cards - 19",
    ),
  ],
  ["tabs", list(HEADINGS, (text) => `\t${text.replaceAll(" ", "\t")}\t`)],
  ["a count at the end", list(HEADINGS, (text) => text.replace(/^(\d+) (.+)/, "$2 x$1"))],
  ["brackets", list(HEADINGS, (text) => text.replace(/\S+ \S+$/, "($&)"))],
  ["brackets round the set", list(HEADINGS, (text) => text.replace(/(\S+) (\S+)$/, "($1) $2"))],
  [
    "a spreadsheet, with its quotes and empty cells",
    list(
      HEADINGS.map((heading) => `${heading};;;`),
      (text) => text.replace(/^(\d+) (.+) (\S+) (\S+)$/, '$1;"$2";$3;$4'),
      ";;;",
    ),
  ],
  ["4x", list(HEADINGS, (text) => text.replace(" ", "x "))],
  [
    "other letter case",
    list(["POKEMON", "trainers:", "energy"], (text) =>
      text.replace(/\S+ \S+$/, (code) => `${code} ph`.toLowerCase()),
    ),
  ],
  ["a terminal's colours", list(HEADINGS, (text) => `\x1b[32m${text}\x1b[0m`)],
  ["decomposed accents", LIVE.normalize("NFD")],
  ["old Mac line ends", LIVE.replaceAll("\n", "\r")],
  ["a BOM", Buffer.from(`\ufeff${LIVE}`)],
  ["UTF-16", Buffer.from(`\ufeff${LIVE}`, "utf16le")],
  ["UTF-16, big end first", Buffer.from(`\ufeff${LIVE}`, "utf16le").swap16()],
  ["Windows-1252", Buffer.from(LIVE.replace("’", "\x92"), "latin1")],
])("%s", (_, input) => {
  expect(readDeckList(input)).toEqual({ entries: ENTRIES, skipped: [] });
});

test("without headings, no card has a section", () => {
  expect(readDeckList(list(["", "", ""])).entries).toEqual(
    ENTRIES.map((entry) => ({ ...entry, section: null })),
  );
});

test("a title, prose and broken lines are each shown, with their place", () => {
  const odd = ["Zoé’s deck", "3 wins in round 2", "4 Pikachu", "0 Pikachu SVI 63"];
  const { entries, skipped } = readDeckList([...odd, LIVE].join("\n"));
  expect(entries).toEqual(ENTRIES);
  expect(skipped).toEqual(odd.map((text, index) => ({ line: index + 1, text })));
});

test.each([
  ["8 Fire Energy 2", "Fire Energy"],
  ["8 Énergie Feu 2", "Énergie Feu"],
  ["8,Tapu Koko,,2", "Tapu Koko"],
])("%j has no set", (line, name) => {
  expect(readDeckList(line).entries).toEqual([
    { count: 8, name, set: "", number: "2", section: null },
  ]);
});

describe.skipIf(!HAS_DECK_LINES)(HAS_DECK_LINES ? "lines of real lists" : NO_DECK_LINES, () => {
  test("each is read as it is meant", () => {
    const cases = deckLines();
    expect(cases.length).toBeGreaterThanOrEqual(9);
    expect(readDeckList(cases.map(({ line }) => line).join("\n"))).toMatchObject({
      entries: cases.map(({ line: _line, ...entry }) => entry),
      skipped: [],
    });
  });
});

test("basic Energy may have the set Energy, as Pokémon TCG Live writes it", () => {
  expect(readDeckList("8 Basic {R} Energy Energy 2").entries).toEqual([
    { count: 8, name: "Basic {R} Energy", set: "Energy", number: "2", section: null },
  ]);
});

test.each(["", "Pokémon: 12\nTotal Cards: 60", "Dear Zoé, see you at 3"])(
  "%j has no card line",
  (text) => {
    expect(readDeckList(text)).toEqual({ problem: "no_cards" });
  },
);

test("a list may be 100 KB and no more, counted in bytes", () => {
  const full = "4 Pikachu SVI 63".padEnd(LARGEST_LIST_BYTES, "\n");
  expect(readDeckList(full).entries).toHaveLength(1);
  for (const over of [`${full}\n`, full.replace("i", "î"), Buffer.from(`${full}\n`)]) {
    expect(readDeckList(over)).toEqual({ problem: "too_large" });
  }
});
