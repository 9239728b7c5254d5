import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { LISTINGS } from "#client/games/registry.ts";
import { LocalConnection } from "#client/net/local.ts";
import { inSlices, playersOf } from "#client/shell/daily/attempt.ts";
import { dayAt, listingOn, today } from "#client/shell/daily/calendar.ts";
import { challengeClient } from "#client/shell/daily/challenge-client.ts";
import { hasCome, isDay, thisWeek } from "#client/shell/daily/days.ts";
import { noteTry, resultOn } from "#client/shell/daily/results.ts";
import { lineToShare } from "#client/shell/daily/share.tsx";
import { language } from "#client/ui/language.ts";
import { atOnce, makeChallenge, wins } from "#shared/engine/challenge.ts";
import { seeded } from "#shared/engine/chance.ts";
import { range } from "#shared/engine/list.ts";
import { catalogueOf } from "#shared/games/harmone/catalogue.ts";
import { loadAllWords } from "#test/fixtures/words.ts";

const YEAR = range(365).map((index) => dayAt(Date.UTC(2027, 0, 1 + index)));
const IDS = ["raid", "harmone", "aelwyn", "spell-master"];
const daysOf = (id) => YEAR.filter((day) => listingOn(day, null).id === id);

async function load(id) {
  const client = await LISTINGS.find((listing) => listing.id === id).load();
  const daily = await client.daily();
  await loadAllWords();
  return { client, ...daily };
}

/** Plays at the same kind of table as the page does, and gives its last snapshot. */
async function playAtTable({ game, options, seats, seed }, choose) {
  const setup = { options, seed, players: playersOf(seats, "Zoé"), thinkInPage: true };
  const table = await LocalConnection.start(game, setup, null);
  table.open({ snapshot() {}, update() {} });
  for (let played = 0; !table.snapshot.outcome; played++) {
    const { view, seats } = table.snapshot;
    const answer = await table.send({ type: "move", n: seats[0].n, move: choose(view, played) });
    if (answer.error) throw new Error(`${seed}: ${answer.error.message}`);
    while (table.snapshot.actors.includes(1)) await new Promise(setImmediate);
  }
  return table.snapshot;
}

afterEach(() => {
  language.value = "en";
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();
});

describe.each(IDS)("%s", (id) => {
  test("each of its days in a year is new, is won at a real table, and is seldom won at random", async () => {
    const { setter } = await load(id);
    const starts = new Set();
    const chance = seeded("another than the setter's");
    const atRandom = (view) => setter.game.bot(view, "random", chance);
    let lucky = 0;
    for (const day of daysOf(id)) {
      const challenge = atOnce(makeChallenge(setter, day));
      const { line } = challenge;
      const { outcome } = await playAtTable(challenge, (_, played) => line[played].move);
      expect(outcome.winners, day).toEqual([0]);
      expect(line.length, day).toBeGreaterThanOrEqual(3);
      starts.add(JSON.stringify(line[0].view));
      lucky += range(2).filter(() => atOnce(wins(challenge, atRandom, chance))).length;
    }
    expect(starts.size).toBe(daysOf(id).length);
    expect(starts.size).toBeGreaterThanOrEqual(91);
    expect(lucky / (2 * starts.size)).toBeLessThan(0.06);
  });

  test("it is the same when made in slices, and its hints alone win it", async () => {
    const { client, setter, words } = await load(id);
    const [day] = daysOf(id);
    const challenge = await inSlices(makeChallenge(setter, day));
    expect(challenge.line).toEqual(atOnce(makeChallenge(setter, day)).line);
    const { game, advise } = challengeClient(client, challenge, words);
    const hinted = [];
    const { outcome } = await playAtTable(challenge, (view) => {
      const move = game.bot(view, "normal", seeded("hint"));
      const advice = advise(move, {
        view,
        you: 0,
        actors: [0],
        names: ["Zoé", "Bo"],
        outcome: null,
      });
      // An exam is the player's own.
      expect(advice === null).toBe(move.type === "answer");
      hinted.push(move);
      return move;
    });
    expect(outcome.winners).toEqual([0]);
    expect(hinted).toEqual(challenge.line.map(({ move }) => move));
  });
});

test.each([
  ["harmone", "end", 1, "The turn is over, and no base was taken."],
  ["spell-master", "endTurn", 3, "The test is over, and it took more than 9 points."],
])("in %s, whoever only passes is cut off, and told why", async (id, type, turns, why) => {
  const { client, setter, words } = await load(id);
  const challenge = atOnce(makeChallenge(setter, daysOf(id)[0]));
  const { view, outcome, seats } = await playAtTable(challenge, () => ({ type }));
  const scene = { view, you: 0, actors: [], names: ["Zoé", "Bo"], outcome };
  expect(outcome.winners).not.toContain(0);
  expect(seats[0].n).toBe(turns);
  expect(challengeClient(client, challenge, words).ending(scene, outcome).why).toBe(why);
});

test("a Harmone position hides nothing, keeps every card, and has no fighter that should have left", async () => {
  const { setter } = await load("harmone");
  const catalogue = catalogueOf({ set: null });
  for (const seed of range(200)) {
    const { sides, fighters } = setter.draft(seeded(seed));
    expect([sides[0].deck, sides[1].deck, sides[1].hand]).toEqual([[], [], []]);
    for (const [seat, { hand, discards, victories, list }] of sides.entries()) {
      const fielded = fighters.filter((each) => each.seat === seat).map(({ card }) => card);
      expect([...hand, ...discards, ...victories, ...fielded].sort()).toEqual(list.toSorted());
    }
    for (const { card, damage, seat, square } of fighters) {
      expect(damage).toBeLessThan(catalogue.profile(card).hp);
      expect(seat === 0 ? square < 12 : square > 2).toBe(true);
    }
  }
});

describe("the calendar", () => {
  const fourDays = (offered) => YEAR.slice(0, 4).map((day) => listingOn(day, offered)?.id);

  test("the games take turns, and one that is not offered gives its day to the next", () => {
    expect(fourDays(null)).toEqual(["spell-master", "raid", "harmone", "aelwyn"]);
    expect(fourDays(["raid", "aelwyn", "quidditch"])).toEqual(["raid", "raid", "aelwyn", "aelwyn"]);
    expect(fourDays(["quidditch"])).toEqual([undefined, undefined, undefined, undefined]);
  });

  test.each([
    ["Pacific/Auckland", "2027-03-01", "2027-02-23", "2027-03-02"],
    ["America/Los_Angeles", "2027-02-28", "2027-02-22", "2027-03-01"],
  ])("in %s the day is the player's own", (zone, day, weekAgo, tomorrow) => {
    vi.stubEnv("TZ", zone);
    vi.setSystemTime("2027-03-01T02:00Z");
    expect([today(), thisWeek()[0], thisWeek()[6]]).toEqual([day, weekAgo, day]);
    expect([hasCome(tomorrow), hasCome("2027-03-03")]).toEqual([true, false]);
  });

  test.each(["2027-02-30", "2027-13-01", "2027-1-1", "1969-12-31", "__proto__", ""])(
    "%j is no day",
    (text) => expect([isDay(text), isDay("2028-02-29")]).toEqual([false, true]),
  );
});

describe("results", () => {
  const kept = new Map();
  beforeEach(() => {
    kept.clear();
    vi.stubGlobal("localStorage", {
      getItem: (name) => kept.get(name) ?? null,
      setItem: (name, value) => kept.set(name, value),
    });
  });

  test("are one record by date, whose figures never fall, and which stop at the first win", () => {
    for (const [index, attempt] of [1, 2, 3, 4].entries()) noteTry(YEAR[index], attempt, true);
    noteTry(YEAR[0], 2, false);
    noteTry(YEAR[3], 5, true);
    noteTry(YEAR[9], 3, false);
    noteTry(YEAR[9], 1, false);
    expect([...kept.keys()]).toEqual(["tablee.daily"]);
    expect(JSON.parse(kept.get("tablee.daily"))).toEqual({
      "2027-01-01": { tries: 1, stars: 3 },
      "2027-01-02": { tries: 2, stars: 2 },
      "2027-01-03": { tries: 3, stars: 2 },
      "2027-01-04": { tries: 4, stars: 1 },
      "2027-01-10": { tries: 3, stars: 0 },
    });
  });

  test.each(["[]", "{", '{"2027-01-01":7}', '{"2027-01-01":{"tries":"x","stars":-1}}'])(
    "%s reads as a day not played",
    (stored) => {
      kept.set("tablee.daily", stored);
      expect(resultOn("2027-01-01")).toEqual({ tries: 0, stars: 0 });
    },
  );

  test("last as long as the page where storage is blocked", () => {
    vi.stubGlobal("localStorage", undefined);
    noteTry("2030-01-01", 2, true);
    expect(resultOn("2030-01-01")).toEqual({ tries: 2, stars: 2 });
  });

  test("are shared as one line", () => {
    const line = (result) => lineToShare("2027-01-03", "Win", result).replaceAll("\u00a0", " ");
    expect(line({ tries: 2, stars: 2 })).toBe("Tablée · Jan 3, 2027 · Win · ★★☆ Won in 2 tries");
    language.value = "fr";
    expect(line({ tries: 1, stars: 0 })).toBe(
      "Tablée · 3 janv. 2027 · Win · ☆☆☆ Pas encore gagné, après 1 essai",
    );
  });
});
