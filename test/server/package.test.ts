import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { GAMES } from "#shared/games/registry.ts";
import { Caller } from "#test/fixtures/caller.ts";
import { scratchFolder } from "#test/fixtures/server.ts";
import { runProgram, scratch, serve } from "./kit.ts";

/** As a user's shell would be: npm passes its own settings down to the scripts that it runs. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_local)|NODE_ENV|VITEST)/.test(name),
  ),
);
const QUIETLY = ["--prefer-offline", "--no-audit", "--no-fund"];

async function must(cwd, program, ...args) {
  const { code, stdout, stderr } = await runProgram(program, args, { cwd, env });
  expect(code, stdout + stderr).toBe(0);
  return stdout;
}

/** A copy of the working tree as git sees it, so that packing cannot disturb the build under test. */
async function checkout(folder) {
  const flags = ["-z", "--cached", "--others", "--exclude-standard"];
  const files = await must(".", "git", "ls-files", ...flags);
  for (const file of files.split("\0").filter((name) => name && existsSync(name)))
    cpSync(file, join(folder, file));
  return folder;
}

async function install(source, folder) {
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{"type":"module"}');
  await must(folder, "npm", "install", ...QUIETLY, source);
  return folder;
}

const serveFrom = (folder) => serve({ bin: join(folder, "node_modules/.bin/tablee") });

async function expectServesRaid(folder) {
  const server = await serveFrom(folder);
  const table = await new Caller(server.origin).playing(["human", "normal"]);
  const bin = join(folder, "node_modules/.bin/tablee");
  await must(folder, bin, "backup", "copy", "--data", server.data);
  await table.play();
  await must(folder, bin, "restore", "copy", "--data", server.data);
  expect((await table.see()).status).toBe("playing");
  await table.play();
  expect((await table.see()).status).toBe("finished");
  expect(await (await fetch(server.origin)).text()).toContain("<h1>Pull up a chair.</h1>");
}

test("installed from a git URL, tablee builds itself and serves a raid", async () => {
  const source = await checkout(scratch());
  const author = ["-c", "user.name=Test", "-c", "user.email=test@localhost"];
  await must(source, "git", "init", "--quiet");
  await must(source, "git", "add", ".");
  await must(source, "git", ...author, "commit", "--quiet", "-m", "Copy");
  await expectServesRaid(await install(`git+file://${source}`, join(scratch(), "club")));
});

test("in a checkout, `npx tablee` leaves the build alone, and installing makes a new one", async () => {
  const folder = scratch();
  const { name, bin, scripts } = JSON.parse(readFileSync("package.json", "utf8"));
  const stub = { name, bin, type: "module", scripts: { ...scripts, build: "echo > rebuilt" } };
  writeFileSync(join(folder, "package.json"), JSON.stringify(stub));
  cpSync("scripts", join(folder, "scripts"), { recursive: true });
  mkdirSync(join(folder, "dist/cli"), { recursive: true });
  writeFileSync(join(folder, bin.tablee), '#!/usr/bin/env node\nconsole.log("ran");', {
    mode: 0o755,
  });

  expect(await must(folder, "npx", "--offline", "--cache", scratch(), "tablee")).toBe("ran\n");
  expect(existsSync(join(folder, "rebuilt"))).toBe(false);
  await must(folder, "npm", "install", ...QUIETLY);
  expect(existsSync(join(folder, "rebuilt"))).toBe(true);
});

describe("installed from its tarball", () => {
  const guide = readFileSync("docs/bots.md", "utf8");
  const blocks = (language) =>
    [...guide.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms"))].map(
      ([, text]) => text,
    );
  let root = "";
  let folder = "";

  beforeAll(async () => {
    root = scratchFolder();
    const source = await checkout(join(root, "source"));
    // Fails if the lockfile has fallen behind package.json.
    await must(source, "npm", "ci", "--dry-run", "--ignore-scripts", ...QUIETLY);
    // The test above has `prepare` build a clean checkout, so this one packs the build that is at hand.
    cpSync("dist", join(source, "dist"), { recursive: true });
    await must(source, "npm", "pkg", "delete", "scripts.prepare");
    await must(source, "npm", "pack");
    folder = await install(join(source, "tablee-0.1.0.tgz"), join(root, "club"));
    for (const text of blocks("[jt]s")) {
      writeFileSync(join(folder, /^\/\/ (\S+)\n/.exec(text)[1]), text);
    }
  });
  afterAll(() => rmSync(root, { recursive: true, force: true }));

  test("tablee serves a raid", () => expectServesRaid(folder));

  test("the guide that the command's help names comes with it, and so do its examples", () => {
    const installed = join(folder, "node_modules/tablee");
    expect(readFileSync(join(installed, "docs/bots.md"), "utf8")).toBe(guide);
    expect(existsSync(join(installed, "examples/bots/thief-alone.js"))).toBe(true);
  });

  test("each game has its types, and a program for the released client still compiles", async () => {
    cpSync("test/fixtures/consumer", folder, { recursive: true });
    const everyId = JSON.stringify(Object.fromEntries([...GAMES.keys()].map((id) => [id, 0])));
    writeFileSync(
      join(folder, "ids.ts"),
      `export const ids: Record<import("tablee/rules").GameId, 0> = ${everyId};`,
    );
    const files = ["released.ts", "games.ts", "ids.ts", "typed.ts"];
    const flags = ["--noEmit", "--strict", "--module", "nodenext"];
    expect(await must(folder, resolve("node_modules/.bin/tsc"), ...flags, ...files)).toBe("");
  });

  test("the bot of docs/bots.md beats random, as the page shows", async () => {
    const [program, ...args] = blocks("sh")[0].trim().split(" ");
    const printed = await must(folder, program, ...args);
    const timeless = (text) => text.replace(/ in [\d.]+ s/, "");
    expect(timeless(printed)).toBe(timeless(blocks("text")[0]));
    const [, rate, margin] = /mine\.js: \d+ wins, ([\d.]+)% ± ([\d.]+)/.exec(printed);
    expect(rate - margin).toBeGreaterThan(70);
  });

  test("the bot of docs/bots.md plays a whole game at a real table", async () => {
    const server = await serveFrom(folder);
    const table = await new Caller(server.origin).table({ game: "harmone", autoStart: true });
    await table.must(table.host, { type: "addBot", level: "random" });
    const said = await must(folder, process.execPath, "sit.js", `${server.origin}/t/${table.id}`);
    const { outcome, moves } = (await table.record()).body;
    expect(said).toBe(outcome.winners.includes(1) ? "I won.\n" : "I did not win.\n");
    expect(new Set(moves.filter(({ seat }) => seat === 1).map(({ by }) => by))).toEqual(
      new Set(["human"]),
    );
  });
});
