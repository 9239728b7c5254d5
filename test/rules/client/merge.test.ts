import fc from "fast-check";
import { expect, test } from "vitest";
import { KEEPINGS } from "#client/games/keepings.ts";
import { MOST_PLACES, mergeBelongings, SHELL_KEEPINGS } from "#client/shell/player/belongings.ts";
import { range } from "#shared/engine/list.ts";

const keepings = { ...KEEPINGS, ...SHELL_KEEPINGS };
const side = (values, at = 0, places = {}) => ({ values, places, at });
const merge = (base, one, other) => mergeBelongings(keepings, base, one, other);
const bare = ({ values, places }) => ({ values, places });
/** One stored name, as it was and as the later and the earlier device have it. */
const settle = (name, base, later, earlier) =>
  merge(
    ...[base, later, earlier].map((value, index) =>
      side(value === undefined ? {} : { [name]: value }, 2 - index),
    ),
  ).values[name];

const deck = (id, name, cards = ["wisp"]) => ({ id, set: "Core", name, cards });
const slot = (text = "") => ({ text, card: null });
const child = (name, more) => ({
  name,
  slots: [slot(), slot()],
  attack: null,
  here: true,
  ...more,
});
const place = (id, key, seen) => [
  `table.${id} ${key}`,
  { name: `table.${id}`, entry: { id, key, game: "raid", seen } },
];

const small = fc.integer({ min: 1, max: 4 });
const word = fc.constantFrom("a", "b", "c");
const anyValues = fc.record(
  {
    name: word,
    mutes: fc.uniqueArray(word),
    badges: fc.dictionary(word, small, { noNullPrototype: true }),
    "hogwarts.best.short": small,
    "harmone.decks": fc.uniqueArray(
      fc.tuple(small, word).map(([id, name]) => deck(id, name)),
      { selector: ({ id }) => id },
    ),
    "league.roster": fc.uniqueArray(
      fc
        .tuple(word, fc.boolean(), word)
        .map(([name, here, text]) => child(name, { here, slots: [slot(text), slot()] })),
      { selector: ({ name }) => name },
    ),
    "of.a.later.release": fc
      .jsonValue({ maxDepth: 2 })
      .map((value) => JSON.parse(JSON.stringify(value))),
  },
  { requiredKeys: [], noNullPrototype: true },
);
const anyPlaces = fc
  .array(fc.tuple(word, word, small))
  .map((all) => Object.fromEntries(all.map((each) => place(...each))));
const anySide = fc.tuple(anyValues, small, anyPlaces).map((parts) => side(...parts));
const holds = (law) =>
  fc.assert(fc.property(anySide, anySide, anySide, law), { seed: 20, numRuns: 300 });

test("the order of the two sides does not matter", () => {
  holds(
    (base, one, other) => void expect(merge(base, one, other)).toEqual(merge(base, other, one)),
  );
});

test("a side merged with itself, or with one that has not changed, is itself", () => {
  holds((base, one) => {
    expect(merge(base, one, one)).toEqual(bare(one));
    expect(merge(base, one, base).values).toEqual(one.values);
  });
});

test("merging a side in a second time changes nothing, as when an answer was lost", () => {
  const unordered = ({ values, places }) => ({
    places,
    ...Object.fromEntries(
      Object.entries(values).map(([name, value]) => [
        name,
        Array.isArray(value) ? new Set(value) : value,
      ]),
    ),
  });
  holds((base, one, other) => {
    const once = merge(base, { ...one, at: 2 }, { ...other, at: 1 });
    expect(unordered(merge(base, { ...one, at: 2 }, { ...once, at: 1 }))).toEqual(unordered(once));
  });
});

test("every deck that either side made or changed is kept, and one that was only deleted goes", () => {
  holds((...sides) => {
    const [base, one, other] = sides.map(({ values }) => values["harmone.decks"] ?? []);
    const has = (decks, { id, name }) => decks.some((each) => each.id === id && each.name === name);
    const kept = settle("harmone.decks", base, one, other);
    const fresh = [...one, ...other].filter((each) => !has(base, each));
    const untouched = base.filter((each) => has(one, each) && has(other, each));
    const wanted = new Map(
      [...fresh, ...untouched].map((each) => [each.id + each.name, each.name]),
    );
    expect(kept.map(({ name }) => name).sort()).toEqual([...wanted.values()].sort());
    expect(new Set(kept.map(({ id }) => id)).size).toBe(kept.length);
  });
});

test("every child whom either side added is kept, and one who was only removed goes", () => {
  holds((...sides) => {
    const [base, one, other] = sides.map(({ values }) => values["league.roster"] ?? []);
    const isIn = (roster, each) =>
      roster.some((known) => JSON.stringify(known) === JSON.stringify(each));
    const touched = [...one, ...other].filter((each) => !isIn(base, each));
    const untouched = base.filter((each) => isIn(one, each) && isIn(other, each));
    const names = (roster) => roster.map(({ name }) => name).sort();
    expect(names(settle("league.roster", base, one, other))).toEqual([
      ...new Set(names([...touched, ...untouched])),
    ]);
  });
});

test("two edits of one child are both kept, however the name was typed", () => {
  const away = child("Zoé", { here: false, slots: [slot("Pikachu"), slot()] });
  const armed = child("ZOÉ", { attack: 120, slots: [slot(), slot("Eevee")] });
  expect(settle("league.roster", [child("Zoé")], [away], [armed])).toEqual([
    child("ZOÉ", { here: false, attack: 120, slots: [slot("Pikachu"), slot("Eevee")] }),
  ]);
});

test("two raids of one night, each followed on its own device, both keep their standing", () => {
  const night = (first, second) => ({
    id: "n",
    raids: [
      { id: "a", standing: first },
      { id: "b", standing: second },
    ],
  });
  expect(
    settle(
      "league.night.n",
      night(null, null),
      night({ round: 3 }, null),
      night(null, { round: 5 }),
    ),
  ).toEqual(night({ round: 3 }, { round: 5 }));
});

test.each([
  ["theme", "auto", "dark", "light", "dark"],
  ["theme", "auto", undefined, "auto", undefined],
  ["theme", "auto", undefined, "light", "light"],
  ["name", undefined, "", "Zoé", "Zoé"],
  ["hogwarts.best.short.solo", 20, 18, 15, 15],
  ["badges", {}, { a: 5, b: 2 }, { a: 3, c: 1 }, { a: 3, b: 2, c: 1 }],
  ["mutes", ["a"], ["a", "b"], ["c"], ["b", "c"]],
  ["result.1", undefined, { verdict: null }, { verdict: "won" }, { verdict: "won" }],
  [
    "spell-master.notebook",
    undefined,
    { asked: 2, spells: { lumos: { streak: 1, due: 6 } } },
    { asked: 9, spells: { lumos: { streak: 3, due: 44 }, nox: { streak: 0, due: 3 } } },
    { asked: 9, spells: { lumos: { streak: 3, due: 44 }, nox: { streak: 0, due: 3 } } },
  ],
])("%s: from %j, %j and %j come to %j", (name, base, later, earlier, wanted) => {
  expect(settle(name, base, later, earlier)).toEqual(wanted);
});

test("two seats at one table are both kept, and beyond the bound the oldest places go", () => {
  const many = Object.fromEntries(range(MOST_PLACES).map((id) => place(id, "mine", 10 + id)));
  const { places } = merge(
    side({}),
    side({}, 1, many),
    side({}, 0, Object.fromEntries([place(7, "other", 999)])),
  );
  expect(Object.keys(places)).toHaveLength(MOST_PLACES);
  expect(Object.keys(places)).toEqual(expect.arrayContaining(["table.7 mine", "table.7 other"]));
  expect(places["table.0 mine"]).toBeUndefined();
});
