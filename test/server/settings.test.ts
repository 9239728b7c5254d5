import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { transformWithOxc } from "vite";
import { expect, test } from "vitest";
import { GAMES } from "#shared/games/registry.ts";
import { BIN } from "#test/fixtures/server.ts";
import { leaveOut } from "../../scripts/leave-out.ts";
import { gameFolders, settingsFrom } from "../../scripts/settings.ts";
import { runProgram, scratch, serve } from "./kit.ts";

const ALL = [...GAMES.keys()];
const omitting = (games) => settingsFrom({ GAMES: games, HIDDEN_GAMES: "omit" }).games;

test("a hidden game is still built, unless the host asks to leave it out", () => {
  expect(settingsFrom({})).toEqual({ name: "Tablée", url: null, games: ALL });
  expect(settingsFrom({ GAMES: "harmone" }).games).toEqual(ALL);
  expect(omitting(" aelwyn, raid,")).toEqual(["raid", "aelwyn"]);
  expect(omitting("quidditch")).toEqual(["hogwarts", "quidditch", "voldemort"]);
  expect(settingsFrom({ SITE_URL: "https://Games.example.org/" }).url).toBe(
    "https://games.example.org",
  );
});

test.each([
  [{ SITE_URL: "games.example.org" }, 'not "games.example.org"'],
  [{ SITE_URL: "https://example.org/games" }, "with no path"],
  [{ SITE_URL: "ftp://example.org" }, "SITE_URL takes"],
  [{ SITE_NAME: "Two\nlines" }, "one line"],
  [{ SITE_NAME: "x".repeat(41) }, "up to 40"],
  [{ HIDDEN_GAMES: "yes" }, '"keep" or "omit"'],
  [{ HIDDEN_GAMES: "omit" }, "GAMES names no game"],
  [{ HIDDEN_GAMES: "omit", GAMES: "raid,chess" }, '"chess", which is not one of raid,'],
])("%j is refused", (values, cause) => {
  expect(() => settingsFrom(values)).toThrow(cause);
});

const REGISTRIES = [
  "shared/games/registry.ts",
  "shared/games/on-demand.ts",
  "client/games/registry.ts",
  "client/games/badges.ts",
  "client/games/keepings.ts",
];

test.each([...new Set(gameFolders().values())])(
  "the registries can keep %s alone",
  async (kept) => {
    const { transform } = leaveOut(omitting(kept));
    for (const path of REGISTRIES) {
      const source = readFileSync(path, "utf8");
      const { code } = await transformWithOxc(transform(source, resolve(path)).code, path);
      expect(code.includes(`"./${kept}/`), path).toBe(source.includes(`"./${kept}/`));
      for (const id of ALL.filter((other) => !omitting(kept).includes(other)))
        expect(code, path).not.toMatch(new RegExp(id.replace("-", "-?"), "i"));
    }
  },
);

test("serve does not pretend to obey a setting that needs a new build", async () => {
  const env = { ...process.env, GAMES: "raid,harmone,aelwyn,quidditch", HIDDEN_GAMES: "omit" };
  const args = [BIN, "serve", "--port", "0", "--data", scratch()];
  expect(await runProgram(process.execPath, args, { env })).toMatchObject({
    code: 1,
    stderr: "tablee: HIDDEN_GAMES=omit needs a new build: this one has spell-master\n",
  });
  const server = await serve({ env: { SITE_NAME: "Club" } });
  await expect.poll(server.output).toContain("SITE_NAME needs a new build");
});
