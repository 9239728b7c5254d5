import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { GAMES } from "#shared/games/registry.ts";
import { Caller } from "#test/fixtures/caller.ts";
import { storedFixtures } from "#test/fixtures/stored.ts";
import { scratch, serve, tablee } from "./kit.ts";

const simulate = async (...args) =>
  JSON.parse((await tablee("simulate", "raid", "--json", ...args)).stdout);

test.each([[[]], [["serve"]], [["simulate"]], [["verify"]], [["raid"]]])(
  "tablee %s --help prints its usage",
  async (command) => {
    expect(await tablee(...command, "--help")).toEqual({
      code: 0,
      stdout: expect.stringMatching(/^Usage: tablee/),
      stderr: "",
    });
  },
);

test.each([
  ["", /command is missing/],
  ["dance", /"dance" is not a command/],
  ["simulate", /GAME is missing/],
  ["simulate chess", /"chess" is not one of raid/],
  ["simulate raid --games many", /--games takes a whole number/],
  ["simulate raid --seats 9", /--seats takes a whole number from 1 to 4/],
  ["simulate raid --preset easy", /"easy" is not one of .*printed/],
  ["simulate raid --bots clever", /"clever" is not one of/],
  ["simulate raid --bots README.md/bot.js", /nor a file/],
  ["simulate raid --seats 3 --bots normal,random", /one for each/],
  ["simulate raid --options {", /not valid JSON/],
  ['simulate raid --options {"cheat":1}', /options.cheat: Unknown field/],
  ["simulate raid --fast", /Unknown option '--fast'/],
  ["verify nowhere.json", /no such file/],
  ["verify package.json", /is not a record/],
  ["verify README.md", /is not valid JSON/],
  ["serve --trust-proxy 10.0.0.1", /--trust-proxy takes a header/],
  ["serve --port 99999", /--port takes/],
])("tablee %s fails, and says why on standard error", async (line, cause) => {
  const { code, stdout, stderr } = await tablee(...line.split(" ").filter(Boolean));
  expect({ code, stdout }).toEqual({ code: 1, stdout: "" });
  expect(stderr).toMatch(cause);
  expect(stderr).not.toMatch(/\n\s+at /);
});

test("a thousand raids all finish, and a seed gives the same games again", async () => {
  const { seconds, ...tally } = await simulate("--games", "1000", "--seed", "a");
  expect(tally).toEqual({
    games: 1000,
    finished: 1000,
    moves: expect.any(Number),
    wins: Array(4).fill(tally.wonByAll),
    wonByAll: expect.any(Number),
    swapped: false,
    bots: Array(4).fill(expect.objectContaining({ name: "normal", wins: tally.wonByAll })),
  });
  expect(seconds).toBeGreaterThan(0);
  expect(await simulate("--games", "1000", "--seed", "a")).toMatchObject(tally);
});

test("against the hard Boss, normal bots win at least 20 points more often than random ones", async () => {
  const wins = async (level) =>
    (await simulate("--games", "400", "--options", '{"boss":"cindrake"}', "--bots", level)).wins[0];
  expect((await wins("normal")) - (await wins("random"))).toBeGreaterThanOrEqual(80);
});

test("verify accepts a finished table's record, and rejects it with its seed, outcome or rules changed", async () => {
  const server = await serve();
  const table = await new Caller(server.origin).playing(["human", "normal"]);
  await table.play();
  const { body: record } = await table.record();
  const path = join(scratch(), "record.json");
  const verify = (change, ...flags) => {
    writeFileSync(path, `\ufeff${JSON.stringify({ ...record, ...change })}`);
    return tablee("verify", path, ...flags);
  };
  expect(await verify({})).toMatchObject({ code: 0, stdout: expect.stringMatching(/^Verified/) });
  expect(await verify({ seed: "other" })).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/seed/),
  });
  const outcome = { ...record.outcome, winners: [0] };
  expect(await verify({ outcome })).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/outcome/),
  });
  expect((await verify({}, "--strict")).code).toBe(0);
  for (const rules of [0, record.rules + 1, 999]) {
    const step = {
      seat: null,
      move: { type: "migrate", rules },
      by: "table",
      patch: [],
      events: [],
    };
    for (const change of [{ rules }, { rules: 1, moves: [step, ...record.moves] }]) {
      expect(await verify(change)).toMatchObject({
        code: 1,
        stderr: expect.stringContaining(`raid rules ${rules}, which no release`),
      });
    }
  }
});

test("a record of earlier rules passes and says that it was not replayed, unless --strict", async () => {
  const { record } = storedFixtures().find(
    ({ record }) => record.rules < GAMES.get(record.game).rules,
  );
  const path = join(scratch(), "record.json");
  writeFileSync(path, JSON.stringify(record));
  const said = expect.stringMatching(/Not replayed.*could not replay/);
  expect(await tablee("verify", path)).toMatchObject({ code: 0, stdout: said });
  expect(await tablee("verify", "--strict", path)).toEqual({ code: 1, stdout: "", stderr: said });

  const step = { seat: null, move: { type: "migrate", rules: record.rules }, by: "table" };
  writeFileSync(path, JSON.stringify({ ...record, moves: [{ ...step, patch: [], events: [] }] }));
  expect((await tablee("verify", path)).stderr).toMatch(/Move 1 migrates from rules/);
});
