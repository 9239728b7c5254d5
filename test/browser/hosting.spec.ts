import { execFile } from "node:child_process";
import { readdirSync, readFileSync, rmSync, statSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { Caller } from "#test/fixtures/caller.ts";
import { BIN, scratchFolder, startServer } from "#test/fixtures/server.ts";
import { storedFixtures } from "#test/fixtures/stored.ts";
import { playHint, savedRows } from "./hint-driver.ts";
import { boardOf, endingOf, expect, test } from "./kit.ts";

const node = (args, options) => promisify(execFile)(process.execPath, args, options);

const NAME = "L'Île <b>\"&amp;`$&\\ 🎲";
const NO_GAME = "This game is no longer played here";
/** The id `raid` alone is no mark: a few paths and tests for the game still name it. */
const MARKS = [
  /pok[eé]mon/i,
  /tcgdex'|api\/cards/i,
  /tablee-raid|raid-table|boss_defeated/,
  /raid helper|assistant de raid|Raid-Helfer|incursión/i,
  /spell-?master/i,
  /wingardium|expelliarmus/i,
  /hogwarts|poudlard/i,
  /quidditch/i,
  /voldemort/i,
  /gryffindor|gryffondor/i,
  /Tablée/,
];

/** Each mark that a build's site or Worker holds, with the first file that has it. */
function marksIn(dist) {
  const files = readdirSync(dist, { recursive: true })
    // The notices name the program, for its licence.
    .filter((file) => /^(client|worker)\b/.test(file) && !file.endsWith("notices.txt"))
    .filter((file) => statSync(join(dist, file)).isFile())
    .map((file) => [
      file,
      `${file} ${/\.(jpg|png|woff2)$/.test(file) ? "" : readFileSync(join(dist, file), "utf8")}`,
    ]);
  return [...MARKS, /^\S*raid/].flatMap((mark) => {
    const found = files.find(([, text]) => mark.test(text));
    return found ? `${mark} in ${found[0]}` : [];
  });
}

let folder = "";
const servers = [];
test.beforeEach(() => {
  folder = scratchFolder();
});
test.afterEach(async () => {
  for (const server of servers.splice(0)) await server.kill();
  rmSync(folder, { recursive: true, force: true });
});

async function serve(settings) {
  servers.push(await startServer({ data: join(folder, "data"), ...settings }));
  return servers.at(-1);
}

test("a host's own build has its name, nothing of the games left out, and keeps what they stored", async ({
  visitor,
}) => {
  const dist = join(folder, "dist");
  symlinkSync(resolve("node_modules"), join(folder, "node_modules"), "junction");
  const env = {
    ...process.env,
    SITE_NAME: NAME,
    SITE_URL: "https://games.example.org",
    GAMES: "harmone,aelwyn",
    HIDDEN_GAMES: "omit",
  };
  await node(["--import", "tsx", "scripts/build.ts", dist], { env });
  expect(marksIn("dist")).toHaveLength(MARKS.length + 1);
  expect(marksIn(dist)).toEqual([]);

  const whole = await serve();
  const raid = await new Caller(whole.origin).playing(["human", "human"]);
  const before = await raid.see(raid.host);
  await whole.kill();
  const own = await serve({ bin: join(dist, "cli/main.js") });
  const { origin } = own;
  const caller = new Caller(origin);
  const { path, ...kept } = storedFixtures().find(({ record }) => record.game === "raid").save;
  const page = await visitor({
    origin,
    screen: "phone",
    storageState: { cookies: [], origins: [{ origin, ...kept }] },
  });

  await test.step("the name is text wherever it stands", async () => {
    await page.goto("/");
    await expect(page.locator(".brand")).toHaveText(NAME);
    await expect(page.locator(".shelf > *")).toHaveCount(2);
    await expect.poll(() => page.title()).toContain(NAME);
    await expect(page.getByRole("link", { name: "A game no longer played here" })).toBeVisible();
    await page.goto("/parents");
    await expect(page.getByText(`${NAME} is free`)).toBeVisible();
    const manifest = await (await fetch(`${origin}/manifest.webmanifest`)).json();
    expect([manifest.name, manifest.short_name]).toEqual([NAME, NAME]);
    const table = await caller.playing(["human", "human"], { game: "harmone" });
    const card = await caller.request(`oembed?url=${origin}/t/${table.id}`);
    expect(card.body.provider_name).toBe(NAME);
    const markup = (await (await fetch(`${origin}/t/${table.id}`)).text()) + card.body.html;
    // A blank page, since the site's policy would object to the frame's style.
    await page.goto("about:blank");
    const written = await page.evaluate((html) => {
      const read = new DOMParser().parseFromString(html, "text/html");
      return [
        read.querySelector('[property="og:site_name"]').content,
        read.querySelector("iframe").title,
      ];
    }, markup);
    expect(written).toEqual([NAME, NAME]);
    await page.goto(`/t/${table.id}`);
    await expect(boardOf(page)).toBeVisible();
  });

  await test.step("what was left out is not there, and its tables and saves say so", async () => {
    for (const gone of [
      "/raid",
      "/embed/raid",
      "/rules/hogwarts",
      "/api/cards?name=a",
      "/previews/raid.jpg",
    ])
      expect((await fetch(origin + gone)).status, gone).toBe(404);
    const table = caller.known(raid.id, raid.keys);
    expect((await table.see()).error.reason).toBe("no_game");
    expect((await table.send(raid.host, { type: "chat", text: "Hello" })).body.error.reason).toBe(
      "no_game",
    );
    await page.goto(`/t/${raid.id}`);
    await expect(page.getByRole("heading", { name: NO_GAME })).toBeVisible();
    await page.goto(path.replace("local", "replay"));
    await expect(page.getByText(NO_GAME)).toBeVisible();
    await page.goto(path);
    await expect(page.getByRole("heading", { name: NO_GAME })).toBeVisible();
    expect(await savedRows(page)).toHaveLength(kept.indexedDB[0].stores[0].records.length);
  });

  await test.step("a build that has the game opens them again", async () => {
    await own.kill();
    await serve({ port: own.port });
    expect(await caller.known(raid.id, raid.keys).see(raid.host)).toEqual(before);
    await page.reload();
    await playHint(page);
  });
});

test("an open page goes back with a restore, and plays on", async ({ visitor }) => {
  const { origin, data } = await serve();
  const table = await new Caller(origin).playing(["human"]);
  const { seq } = await table.see();
  const copy = join(folder, "copy");
  await node([BIN, "backup", copy, "--data", data]);
  const page = await visitor({ origin });
  await page.goto(`/t/${table.id}#key=${table.host}`);
  await expect(boardOf(page)).toBeVisible();
  await table.play();
  await expect(endingOf(page)).toBeVisible();

  await node([BIN, "restore", copy, "--data", data]);
  await expect(endingOf(page)).toBeHidden();
  expect((await table.see()).seq).toBe(seq);
  await page.getByRole("button", { name: "Hint", exact: true }).click();
  await page.getByRole("button", { name: "Do that", exact: true }).click();
  await expect.poll(async () => (await table.see()).seq).toBeGreaterThan(seq);
});
