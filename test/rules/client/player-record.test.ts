import { beforeEach, expect, test } from "vitest";
import { award, badgesFor, heldBadges } from "#client/shell/player/badges.ts";
import { companionsIn, noteResult, resultFrom, results } from "#client/shell/player/results.ts";
import { digest } from "#shared/engine/chance.ts";
import { range } from "#shared/engine/list.ts";
import { optionsOf } from "#shared/engine/presets.ts";
import { GAMES } from "#shared/games/registry.ts";
import { BrowserStorage } from "#test/fixtures/browser-storage.ts";
import { keyOf, rehearseUsual } from "#test/fixtures/rehearsal.ts";
import { Kept } from "#test/rules/table/kept.ts";

const game = GAMES.get("harmone");
let storage = new BrowserStorage();
beforeEach(() => {
  storage = new BrowserStorage().use();
});

/** A duel that seat 1 resigns, as each seat and then a spectator is told of it. */
function duel(request) {
  const { keeper } = rehearseUsual(game, { most: 0, ...request });
  keeper.submit(digest(keyOf(1)), { type: "resign" }, 0);
  return range(3).map((seat) => ({
    snapshot: keeper.snapshots.of({ key: digest(keyOf(seat)), moves: false }),
    game,
    isLocal: false,
    isShared: false,
    at: 1000,
  }));
}

test("each player's record has their own result and the other person, and a spectator's has nothing", () => {
  const [winner, loser, spectator] = duel({ clock: { seconds: 86_400 } }).map(resultFrom);
  expect(winner).toMatchObject({ game: "harmone", verdict: "won", people: [{ name: "Player 2" }] });
  expect(winner.traits).toEqual(["online", "slow", `preset ${game.presets[0].id}`]);
  expect(loser).toMatchObject({ verdict: "lost", people: [{ name: "Player 1" }] });
  expect(spectator).toBeNull();
});

test.each([
  [true, null],
  [false, "won"],
])("a lost raid (hosted: %s) is %s in the record of the Boss's seat", (hosted, verdict) => {
  const raid = GAMES.get("raid");
  const kept = new Kept({ game: raid, options: { mode: "light", bossSeat: true, hosted } });
  for (const name of ["ben", "ana"]) kept.must(name, { type: "sit", name });
  kept.must("ana", { type: "start" });
  for (const pair of range(4)) kept.move("ben", { type: "knockOut", pair, slot: 0 });
  const verdictOf = (key) => {
    const snapshot = kept.see(key);
    return resultFrom({ snapshot, game: raid, isLocal: false, isShared: false, at: 0 }).verdict;
  };
  expect(["ben", "ana"].map(verdictOf)).toEqual(["lost", verdict]);
});

test.each([
  [{ boss: "gloopking" }, false],
  [{ boss: "cindrake", level: 3, mixedTeams: true }, true],
])("a raid with %o counts as house rules: %s", (given, own) => {
  const raid = GAMES.get("raid");
  const [ended] = duel();
  const snapshot = { ...ended.snapshot, options: optionsOf(raid, { options: given }) };
  expect(resultFrom({ ...ended, snapshot, game: raid }).traits.includes("ownRules")).toBe(own);
});

test("of a stranger, neither the typed name nor the alias is kept", () => {
  const [ended] = duel({ listed: true });
  noteResult("table", ended);
  expect(results()).toMatchObject([{ verdict: "won", people: [] }]);
  expect(JSON.stringify(storage)).not.toContain(ended.snapshot.seats[1].name);
});

test("on a device that is passed round, the result is its owner's, whoever holds it at the end", () => {
  const [, held] = duel();
  expect(resultFrom({ ...held, isLocal: true, isShared: true })).toMatchObject({
    verdict: "won",
    people: [{ name: "Player 2" }],
  });
});

test("a game counts once, on the day that it was first seen to be over", () => {
  const [ended] = duel();
  expect([noteResult("table", ended), noteResult("table", { ...ended, at: 9000 })]).toEqual([
    true,
    false,
  ]);
  expect(results().map(({ at }) => at)).toEqual([1000]);
});

const result = (more) => ({
  game: "raid",
  at: 1,
  verdict: "lost",
  people: [],
  traits: [],
  ...more,
});

test("a person is one person however their name was typed", () => {
  const record = ["Zoé", "Bo", "ZOÉ"].map((name) => result({ people: [{ name, picture: null }] }));
  expect(companionsIn(record).map(({ name, games }) => [name, games])).toEqual([
    ["Zoé", 2],
    ["Bo", 1],
  ]);
});

test("a badge is given once, for what was done, and outlives its cause", async () => {
  const ids = async (record) => award(await badgesFor(record)).map(({ id }) => id);
  expect(await ids([])).toEqual([]);
  const lost = result({ traits: ["bots", "strongBot"] });
  expect(await ids([lost])).toEqual(["firstGame", "bots", "tried.raid"]);
  storage.put({ "harmone.decks": [{}] });
  expect(await ids([result({ at: 2, verdict: "won" }), lost])).toEqual([
    "firstWin",
    "goodSport",
    "won.raid",
    "harmone.deck",
  ]);
  storage.put({ "harmone.decks": null });
  expect(await ids([])).toEqual([]);
  expect(Object.keys(heldBadges())).toHaveLength(7);
});

test("days that are far apart count as much as days in a row, and the campaign has its badges", async () => {
  const days = range(7).map((month) => [`2027-0${month + 1}-01`, { tries: 1, stars: 3 }]);
  storage.put({
    daily: { ...Object.fromEntries(days), "2027-12-01": { tries: 4, stars: 0 } },
    "raid.campaign": { gloopking: 1 },
  });
  expect(award(await badgesFor([])).map(({ id }) => id)).toEqual([
    "daily",
    "sevenDailies",
    "raid.setOut",
  ]);
});

test("there are dozens of badges, each with its own id, name and a picture", async () => {
  const badges = await badgesFor([]);
  expect(badges.length).toBeGreaterThanOrEqual(36);
  expect(new Set(badges.map(({ id }) => id)).size).toBe(badges.length);
  expect(new Set(badges.map(({ words }) => words.value.name)).size).toBe(badges.length);
  expect(badges.filter(({ shape, game: id }) => !shape && !GAMES.has(id))).toEqual([]);
});
