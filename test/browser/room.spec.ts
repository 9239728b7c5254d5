import { rmSync } from "node:fs";
import { seeded } from "#shared/engine/chance.ts";
import { GAMES } from "#shared/games/registry.ts";
import { Caller } from "#test/fixtures/caller.ts";
import { scratchFolder, startServer } from "#test/fixtures/server.ts";
import {
  boardOf,
  endingOf,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  seatPlayers,
  test,
} from "./kit.ts";

const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });
const membersOf = (page) => page.locator(".room-score > li");
const playersOf = (page) => page.getByRole("list", { name: "Players" });

/** The room and the key that a page holds. */
const placeOf = (page) =>
  page.evaluate(() =>
    JSON.parse(
      localStorage[Object.keys(localStorage).find((name) => name.startsWith("tablee.room."))],
    ),
  );

async function comeIn(page, link) {
  await page.goto(link);
  await button(page, "Come in").click();
  await expect(page.locator(".room-score, section.board").first()).toBeVisible();
}

async function openRoom(page) {
  await page.goto("/");
  await page.getByRole("link", { name: "Open a room" }).click();
  await button(page, "Come in").click();
  return page.getByLabel("Link to this room").inputValue();
}

async function pick(host, title) {
  await button(host, title).click();
  await button(host, "Play").click();
}

/** The running table, driven through the API with the pages' own keys. */
async function tableOf(origin, pages) {
  const caller = new Caller(origin);
  const places = await Promise.all(pages.map(placeOf));
  const seen = await Promise.all(
    places.map(async ({ id, key }) => (await caller.request(`rooms/${id}`, { key })).body),
  );
  const [{ id, game, seats }] = seen[0].inside.tables;
  const table = caller.known(
    id,
    seats.map(({ member }) => places[seen.findIndex(({ you }) => you === member)]?.key),
  );
  const thinking = seeded("evening");
  table.playOn = (moves) =>
    table.play(moves, (_moves, view) => GAMES.get(game).bot(view, "normal", thinking));
  return table;
}

/** Plays the hint, if there is one. It throws if the decision passes meanwhile, and can be tried again. */
async function tryHint(phone) {
  const [hint, play] = [button(phone, "Hint"), button(phone, "Do that")];
  if (!(await play.isVisible())) {
    if (!(await hint.isVisible())) return;
    await hint.tap({ timeout: 3000 });
  }
  await play.tap({ timeout: 3000 });
}

/** Makes one move on whichever phone has one, by its hint. */
async function moveByHand(table, phones) {
  const { seq } = await table.see();
  await expect(async () => {
    for (const phone of phones) if ((await table.see()).seq === seq) await tryHint(phone);
    expect((await table.see()).seq).toBeGreaterThan(seq);
  }).toPass({ timeout: 60_000 });
}

/** The API plays faster than pages draw, so the phones catch up after each stretch of moves. */
async function playToEnd(table, phones) {
  while ((await table.see()).status !== "finished") {
    await table.playOn(20);
    for (const phone of phones)
      await phone.evaluate(() => new Promise((idle) => requestIdleCallback(() => idle())));
  }
}

test("a television and three phones play three games with no new link, through reloads and a restart, and agree on the score", async ({
  visitor,
}) => {
  const data = scratchFolder();
  let server = await startServer({ data, flags: [] });
  try {
    const { origin, port } = server;
    const tv = await visitor({ origin, viewport: { width: 1920, height: 1080 } });
    const phones = await Promise.all(
      ["Zoé", "Max", "Inès"].map((name) => visitor({ origin, name, screen: "phone" })),
    );
    const [zoe, max, ines] = phones;
    await tv.clock.install();
    await tv.goto("/tv");
    await expect(tv.getByRole("img", { name: "QR code of the link" })).toBeVisible();
    await expectAccessible(tv);
    for (const phone of [zoe, max]) await comeIn(phone, tv.url().replace("/screen", ""));
    await expect(membersOf(tv).first()).toHaveText("Zoéhost");

    await ines.goto("/join");
    await ines
      .getByLabel("Code")
      .fill((await tv.locator(".room-code").textContent()).toLowerCase());
    await button(ines, "Knock").tap();
    const alias = await ines.locator(".room-alias").textContent();
    await expect(ines.getByText("Zoé")).toHaveCount(0);
    await expect(tv.getByRole("alert").first()).toContainText(alias);
    await button(max, "Let in").tap();
    await expect(membersOf(ines)).toHaveCount(3);
    await expectAccessible(ines);
    await expectNoSidewaysScroll(ines);

    const wins = new Map([
      ["Zoé", 0],
      ["Max", 0],
      ["Inès", 0],
    ]);
    const playThrough = async (meanwhile) => {
      for (const page of [tv, ...phones]) await expect(boardOf(page)).toBeVisible();
      const table = await tableOf(origin, phones);
      await moveByHand(table, phones);
      await table.playOn(5);
      await meanwhile();
      for (const page of [tv, ...phones]) await expect(boardOf(page)).toBeVisible();
      await moveByHand(table, phones);
      await playToEnd(table, phones);
      const { outcome, seats } = await table.see();
      for (const { name } of outcome.winners.map((seat) => seats[seat]))
        if (name) wins.set(name, wins.get(name) + 1);
      await expect(tv.locator(".podium")).toBeVisible();
      for (const phone of phones) await button(endingOf(phone), "To the room").tap();
    };

    await pick(zoe, /^Pokémon raid/i);
    await playThrough(() => Promise.all([tv.reload(), zoe.reload()]));

    for (const phone of [max, ines]) await button(phone, /Ælwyn/).tap();
    await button(zoe, /Quidditch/).tap();
    await button(zoe, "Vote for it").tap();
    await expect(max).toHaveTitle(/Ælwyn/);
    await playThrough(async () => {
      await server.kill();
      await expect(tv.getByText("Connection lost")).toBeVisible();
      server = await startServer({ data, port, flags: [] });
      await expect(tv.getByText("Connection lost")).toBeHidden();
    });

    await pick(zoe, /^Harmone/);
    await playThrough(() => Promise.all([max.reload(), ines.reload()]));

    await tv.clock.fastForward(20_000);
    const expected = [...wins]
      .sort(([, a], [, b]) => b - a)
      .map(([name, won]) => RegExp(`^${name}.*${won}$`));
    expect([...wins.values()].some(Boolean)).toBe(true);
    for (const page of [tv, ...phones]) await expect(membersOf(page)).toHaveText(expected);
    await expect(max.getByRole("link", { name: "Replay" })).toHaveCount(3);
    await max.getByRole("link", { name: "Replay" }).first().tap();
    await expect(boardOf(max)).toBeVisible();
    await max.goBack();
    await expect(membersOf(max)).toHaveText(expected);
  } finally {
    await server.stop();
    rmSync(data, { recursive: true, force: true });
  }
});

test("one phone holds a parent and a child, whose hands stay apart", async ({ visitor }) => {
  const page = await visitor({ screen: "phone", name: "Zoé" });
  await openRoom(page);
  await button(page, "People").tap();
  await button(page, "Add a player on this device").tap();
  await page.getByLabel("Their name").fill("Léo");
  await button(page, "Add").tap();
  await expect(membersOf(page)).toHaveCount(2);
  await pick(page, /^Harmone/);
  const held = new Set();
  for (let turn = 0; turn < 3; turn++) {
    const ready = button(page, /^I am /);
    const name = (await ready.textContent()).replace("I am ", "");
    await expect(boardOf(page)).toHaveCount(0);
    await ready.tap();
    await expect(playersOf(page)).toContainText(`${name}you`);
    held.add(name);
    const over = button(page, /^Over to /);
    await expect(async () => {
      await tryHint(page);
      expect(await over.isVisible()).toBe(true);
    }).toPass({ timeout: 60_000, intervals: [100] });
    await (turn === 1 ? page.reload() : over.tap());
  }
  expect(held).toEqual(new Set(["Zoé", "Léo"]));
});

test("a latecomer watches, is handed a dead phone's seat, and the rematch takes everyone along", async ({
  visitor,
}) => {
  const [zoe, max, ines] = await Promise.all(
    ["Zoé", "Max", "Inès"].map((name) => visitor({ name, screen: "phone" })),
  );
  const link = await openRoom(zoe);
  await comeIn(max, `${link}.`);
  await expect(membersOf(zoe)).toHaveCount(2);
  await pick(zoe, /^Quidditch/);
  await expect(playersOf(max)).toContainText("Maxyou");
  await comeIn(ines, link);
  await expect(playersOf(ines)).toContainText("Watching: 1");
  await max.close();

  await button(zoe, "Menu").tap();
  await button(zoe, "Seats").tap();
  const row = zoe.locator(".room-rows > li").filter({ hasText: "not connected" });
  await expectAccessible(zoe);
  await button(row, "Give to Inès").tap();
  await expect(playersOf(ines)).toContainText("Inèsyou");
  await button(ines, "Menu").tap();
  await button(ines, "Resign").tap();
  await button(ines, "Resign").tap();
  const late = await visitor({ name: "Noé" });
  await comeIn(late, link);
  await button(endingOf(ines), "Rematch").tap();
  await expect(membersOf(ines).first()).toHaveText(/Zoé.*1/);
  await expect(endingOf(zoe)).toContainText("Inès would like to play again.");
  await expect(late.locator(".room-tally")).toHaveText(
    "Inès votes for Quidditch. Waiting for Zoé and Noé.",
  );
  await button(endingOf(zoe), "Rematch").tap();
  await expect(playersOf(ines)).toContainText("Inèsyou");
  await expect(endingOf(zoe)).toBeHidden();

  await ines.goBack();
  await button(ines, "Back to my game").tap();
  await ines.clock.install();
  await zoe.close();
  await expect(async () => {
    await ines.clock.fastForward(21_000);
    await button(ines, "Become the host").tap({ timeout: 2000 });
  }).toPass();
  await button(ines, "Menu").tap();
  await expect(button(ines, "Seats")).toBeVisible();
});

test("a television joins a room that was made on a phone, by its code", async ({ visitor }) => {
  const [phone, tv] = [await visitor({ screen: "phone", name: "Zoé" }), await visitor()];
  await openRoom(phone);
  await button(phone, "Television").tap();
  await tv.goto("/tv");
  await tv.getByRole("link", { name: "Show an existing room" }).click();
  await tv.getByLabel("Code").fill(await phone.locator("dialog .room-code").textContent());
  await tv.keyboard.press("Enter");
  await expect(phone.getByRole("dialog")).toContainText(
    await tv.locator(".room-alias").textContent(),
  );
  await button(phone.getByRole("dialog"), "Let in").tap();
  await expect(membersOf(tv)).toHaveText(["Zoéhost"]);
  await tv.goto("/tv");
  await expect(membersOf(tv)).toHaveText(["Zoéhost"]);
});

test("a private table becomes a room in a tap, which its host runs and erases", async ({
  server,
  visitor,
}) => {
  const [zoe, max] = [await visitor(), await visitor({ screen: "phone" })];
  const players = [
    { page: zoe, name: "Zoé" },
    { page: max, name: "Max" },
  ];
  await seatPlayers(server, { game: "harmone", players });
  await button(zoe, "Menu").click();
  await button(zoe, "Keep playing together in a room").click();
  for (const { page, name } of players) {
    await expect(page).toHaveURL(/\/r\/\w{46}$/);
    await expect(playersOf(page)).toContainText(`${name}you`);
    await button(page, "Back to the room").click();
  }
  await zoe.getByLabel("Message to the room").fill("<i>salut</i>");
  await zoe.keyboard.press("Enter");
  await expect(max.getByRole("region", { name: "Log" })).toHaveText("Zoé <i>salut</i>");

  await button(zoe, "Options").click();
  await zoe.getByLabel("Link to a video call").fill("http://meet.example.org/us");
  await button(zoe, "Pin this link").click();
  await expect(zoe.getByText("starting with https")).toBeVisible();
  await zoe.getByLabel("Link to a video call").fill("https://Meet.example.org/us");
  await button(zoe, "Pin this link").click();
  await expect(max.getByRole("link", { name: "Video call on meet.example.org" })).toBeVisible();

  await max.goto("/");
  await expect(max.getByRole("region", { name: "My tables" })).toHaveCount(0);
  await max
    .getByRole("region", { name: "My rooms" })
    .getByRole("link", { name: /Zoé, Max/ })
    .tap();
  await expect(playersOf(max)).toContainText("Maxyou");
  await button(zoe, "People").click();
  await button(zoe, "Remove Max").click();
  await button(zoe, "Remove Max").click();
  await expect(max.getByRole("heading", { name: "You cannot enter this room" })).toBeVisible();
  await max.reload();
  await expect(max.getByRole("heading", { name: "You cannot enter this room" })).toBeVisible();

  await button(zoe, "Close").click();
  await button(zoe, "Options").click();
  await button(zoe, "Erase the room").click();
  await button(zoe, "Erase the room").click();
  await expect(zoe.getByText("The room has been erased.")).toBeVisible();
  await expect(zoe.getByRole("link", { name: "Open a room" })).toBeVisible();
  await expect(zoe.getByRole("region", { name: "My rooms" })).toHaveCount(0);
});

test("beside a television that plays the sound a phone is quiet, and can put its hand first", async ({
  server,
  visitor,
}) => {
  const [tv, phone] = [
    await visitor(),
    await visitor({ screen: "phone", animation: "fast", name: "Zoé" }),
  ];
  for (const page of [tv, phone]) {
    await page.addInitScript(() => {
      localStorage.setItem("tablee.muted", "false");
      window.strokes = 0;
      const start = AudioScheduledSourceNode.prototype.start;
      AudioScheduledSourceNode.prototype.start = function (...times) {
        window.strokes++;
        start.apply(this, times);
      };
    });
  }
  await tv.addInitScript(() => localStorage.setItem("tablee.animation", '"fast"'));
  const strokes = (page) => page.evaluate(() => window.strokes);
  await tv.goto("/tv");
  await expect(tv.locator(".room-code")).toBeVisible();
  await tv.keyboard.press("Enter");
  await comeIn(phone, tv.url().replace("/screen", ""));
  await expect(tv.getByText("Choose the next game on your phones.")).toBeVisible();
  await pick(phone, /^Harmone/);
  await expect(boardOf(tv)).toBeVisible();
  const table = await tableOf(server.origin, [phone]);
  await table.playOn(6);
  await expect.poll(() => strokes(tv)).toBeGreaterThan(0);
  expect(await strokes(phone)).toBe(0);

  const choose = async (label) => {
    await button(phone, "Menu").tap();
    await phone.getByLabel(label).check();
    await button(phone, "Close").tap();
  };
  await choose("My hand first");
  const topOf = async (slot) => (await phone.locator(slot).boundingBox()).y;
  expect(await topOf(".tt-held")).toBeLessThan(await topOf(".tt-board"));
  await moveByHand(table, [phone]);
  await choose("I am elsewhere");
  await table.playOn(4);
  await expect.poll(() => strokes(phone)).toBeGreaterThan(0);
});
