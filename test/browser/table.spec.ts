import {
  boardOf,
  endingOf,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  seatPlayers,
  switchLanguage,
  test,
} from "./kit.ts";
import { bossHpOf, nextControl, playRaidStep, playRaidUntil, retreatOf } from "./raid-driver.ts";

const button = (page, name) => page.getByRole("button", { name });
const link = (page, name) => page.getByRole("link", { name });
const raidBox = (page) => page.getByRole("article").first();

/** Plays on every page until it is `page`'s turn to attack. */
async function playUntilTurnOf(page, ...others) {
  const reached = async () => {
    const control = await nextControl(page);
    if (await retreatOf(page).isVisible()) return true;
    await control?.click();
    for (const other of others) await playRaidStep(other);
    return false;
  };
  await expect.poll(reached, { intervals: [20], timeout: 120_000 }).toBe(true);
}

/** A raid of one seat, at its first attack. */
async function soloRaid(server, page, request = {}) {
  const table = await seatPlayers(server, {
    game: "raid",
    players: [{ page, name: "Zoé" }],
    ...request,
  });
  for (let n = 0; n < 4; n++)
    await table.send(0, { type: "move", n, move: (await table.snapshot(0)).moves[0] });
  await expect(retreatOf(page)).toBeEnabled();
  return table;
}

test("two people and two bots play a raid from a link, through a reload and a lost connection", async ({
  visitor,
  relay,
}) => {
  const host = await visitor();
  const guest = await visitor({ screen: "phone", origin: relay.origin });
  await host.goto("/");
  await expect(raidBox(host)).toBeVisible();
  await expectAccessible(host);
  await link(raidBox(host), "New table").click();
  await host.getByLabel("Your name").fill("<b>Zoé</b>");
  await expectAccessible(host);
  await button(host, "Create the table").click();
  await expect(host.getByRole("img", { name: "QR code of the link" })).toBeVisible();

  await guest.goto(new URL(await host.getByLabel("Link to this table").inputValue()).pathname);
  await guest.getByLabel("Your name").fill("Max");
  await button(guest, "Join the table").click();
  await expect(guest.getByRole("list", { name: "At the table" })).toContainText("<b>Zoé</b>");
  await expect(host.getByRole("list", { name: "At the table" })).toContainText("Max");
  await expectAccessible(guest);
  await expectNoSidewaysScroll(guest);
  await button(host, "Fill with bots and start").click();

  await playUntilTurnOf(host, guest);
  await host.reload();
  await expect(retreatOf(host)).toBeEnabled();
  await expect(host).toHaveTitle(/Your turn/);
  await expect(host.getByRole("list", { name: "Players" })).toContainText("<b>Zoé</b>you");

  relay.down = true;
  relay.cut();
  await expect(guest.getByText("Connection lost")).toBeVisible();
  const full = await bossHpOf(guest);
  await playRaidStep(host);
  await expect.poll(() => bossHpOf(host)).toBeLessThan(full);
  relay.down = false;
  await expect.poll(() => bossHpOf(guest)).toBe(await bossHpOf(host));
  await expect(guest.getByText("Connection lost")).toBeHidden();

  await playRaidUntil([host, guest], endingOf(host));
  await expect(endingOf(guest)).toBeVisible();
  await expect(host.locator(".log p").last()).toBeInViewport();
  await expectAccessible(guest);
  await expect(host.locator("b", { hasText: "Zoé" })).toHaveCount(0);

  await button(guest, "Close").click();
  await button(host, "Rematch").click();
  await expect(host.getByRole("list", { name: "At the table" })).toContainText(
    /Waiting for \p{Lu}/u,
  );
  await button(guest.getByRole("alert"), "Join the rematch").click();
  await expect(endingOf(guest)).toBeHidden();
  await playUntilTurnOf(guest, host);
  expect(new URL(guest.url()).pathname).toBe(new URL(host.url()).pathname);
});

test("with 300 ms of added delay, a retreat shows before the server answers", async ({
  server,
  visitor,
  relay,
}) => {
  const page = await visitor({ screen: "phone", origin: relay.origin });
  // Each answer notes what the page showed just before it was heard.
  await page.addInitScript(() => {
    window.seen = [];
    window.WebSocket = class extends WebSocket {
      constructor(...args) {
        super(...args);
        this.addEventListener("message", ({ data }) => {
          if (data.includes('"update"'))
            window.seen.push(
              window.watched?.matches(":disabled, [aria-disabled=true]") ||
                window.watched?.isConnected === false,
            );
        });
      }
    };
  });
  const table = await soloRaid(server, page);
  await retreatOf(page).evaluate(
    (element) => Object.assign(window, { watched: element, seen: [] }) && null,
  );
  relay.delay = () => 150;
  await retreatOf(page).click();
  await expect.poll(() => page.evaluate(() => window.seen)).toEqual([true]);
  expect((await table.snapshot()).view.pairs[0].active).toBe(1);
});

test("a move made offline is not played into a later turn: it rolls back, with the reason", async ({
  server,
  visitor,
  relay,
}) => {
  const page = await visitor({ origin: relay.origin });
  const table = await soloRaid(server, page);
  relay.down = true;
  relay.cut();
  await expect(page.getByText("Connection lost")).toBeVisible();
  await retreatOf(page).click();
  await expect(retreatOf(page)).toBeDisabled();
  // The same seat plays on from another device.
  const { seq } = await table.send(0, { type: "move", n: 4, move: { type: "attack", attack: 0 } });
  relay.down = false;
  await expect(page.getByText("Too late: the game had already moved on.")).toBeVisible();
  await expect(retreatOf(page)).toBeEnabled();
  await expect(page.getByRole("region", { name: "Log" })).not.toContainText(/retreat/i);
  const after = await table.snapshot();
  expect([after.seq, after.view.pairs.map(({ active }) => active)]).toEqual([seq, [0, 0, 0, 0]]);
});

test("a half-open socket is noticed within 10 seconds of the page's clock, and the move is resent", async ({
  server,
  visitor,
  relay,
}) => {
  const page = await visitor({ origin: relay.origin });
  await page.clock.install();
  const table = await soloRaid(server, page);
  relay.stall();
  relay.down = true;
  await retreatOf(page).click();
  await page.clock.runFor(8500);
  await expect(page.getByText("Connection lost")).toBeVisible({ timeout: 1500 });
  relay.down = false;
  await expect.poll(async () => (await table.snapshot()).view.pairs[0].active).toBe(1);
});

test("the language follows the browser, and the switch is remembered", async ({ visitor }) => {
  const page = await visitor({ screen: "phone", locale: "fr-CA", colorScheme: "dark" });
  await page.goto("/");
  await expect(raidBox(page)).toContainText("joueurs");
  await expect(page.locator("html")).toHaveAttribute("lang", "fr");
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await switchLanguage(page, "English");
  await expect(raidBox(page)).toContainText("players");
  await page.reload();
  await raidBox(page).getByRole("button").click();
  await expect(link(raidBox(page), "New table")).toBeVisible();
});

test("an unknown table, an unknown page and a full table each say so, and offer a next step", async ({
  server,
  visitor,
}) => {
  const page = await visitor();
  for (const [path, title] of [
    ["/t/nothing", "This table does not exist"],
    ["/nowhere", "There is nothing here"],
    ["/local/none", "This game is not on this device"],
  ]) {
    await page.goto(path);
    await expect(page.getByRole("heading", { name: title })).toBeVisible();
    await expect(link(page, "See all the games")).toBeVisible();
  }
  await expectAccessible(page);
  const table = await seatPlayers(server, { game: "raid", players: [{ name: "Zoé" }] });
  await page.goto(`/t/${table.id}`);
  await expect(boardOf(page)).toBeVisible();
  await expect(page.getByText("Watching: 1")).toBeVisible();
});

test("a game in the page needs no table on the server, survives a reload, and is in My tables", async ({
  visitor,
}) => {
  const page = await visitor({ screen: "phone" });
  await page.route("**/api/tables/**", () => {
    throw new Error("A table in the page asked the server");
  });
  await page.goto("/");
  await raidBox(page).getByRole("button").click();
  await link(raidBox(page), "Play bots").click();
  await playUntilTurnOf(page);
  const full = await bossHpOf(page);
  await playRaidStep(page);
  await expect.poll(() => bossHpOf(page)).toBeLessThan(full);
  await playUntilTurnOf(page);
  const left = await bossHpOf(page);
  await page.goto("/");
  await link(page.getByRole("region", { name: "My tables" }), /Your turn/).click();
  await expect.poll(() => bossHpOf(page)).toBe(left);
  await playRaidUntil([page], endingOf(page));
});

test("chat stays text, can be muted, and an undo is asked and allowed", async ({
  server,
  visitor,
}) => {
  const [zoe, max] = [await visitor(), await visitor()];
  await seatPlayers(server, {
    game: "raid",
    players: [
      { page: zoe, name: "Zoé" },
      { page: max, name: "Max" },
    ],
  });
  const log = max.getByRole("region", { name: "Log" });
  await zoe.getByLabel("Message to the table").fill("<img src=x> salut");
  await zoe.keyboard.press("Enter");
  await expect(log).toContainText("Zoé <img src=x> salut");
  await button(max, "Menu").click();
  await expectAccessible(max);
  await max.getByLabel("Mute Zoé").check();
  await button(max, "Close").click();
  await expect(log).not.toContainText("salut");

  await playUntilTurnOf(zoe, max);
  await retreatOf(zoe).click();
  await button(zoe, "Take back").click();
  await button(max, "Allow").click();
  await expect(retreatOf(zoe)).toBeEnabled();
});

test("a request to undo is seen with the chat open, can be withdrawn, and says when it lapses", async ({
  server,
  visitor,
}) => {
  const [zoe, max] = [await visitor(), await visitor({ screen: "phone" })];
  const players = [
    { page: zoe, name: "Zoé" },
    { page: max, name: "Max" },
  ];
  await seatPlayers(server, { game: "raid", players });
  await playUntilTurnOf(zoe, max);
  await retreatOf(zoe).click();
  await max.locator(".ticker").tap();
  const allow = button(max.getByRole("dialog"), "Allow");
  await button(zoe, "Take back").click();
  await expect(allow).toBeInViewport();
  await button(zoe, "Withdraw").click();
  await expect(max.getByRole("dialog")).toContainText("Zoé lets the move stand after all.");
  await expect(allow).toBeHidden();
  await expect(zoe.getByText("has lapsed")).toBeHidden();

  await button(zoe, "Take back").click();
  await expect(allow).toBeVisible();
  await expect(async () => {
    await playRaidStep(zoe);
    await expect(allow).toBeHidden({ timeout: 1000 });
  }).toPass();
  for (const page of [zoe, max]) await expect(page.getByText("has lapsed")).toBeVisible();
});

test("old chat can still be read, and a line typed offline waits in sight", async ({
  server,
  relay,
  visitor,
}) => {
  const page = await visitor({ origin: relay.origin });
  const table = await seatPlayers(server, {
    game: "harmone",
    players: [{ page, name: "Zoé" }, { name: "Max" }],
  });
  await table.send(1, { type: "chat", text: "the first line" });
  for (let line = 0; line < 160; line++)
    await table.send(1, { type: "chat", text: `line ${line}` });
  await page.reload();
  const log = page.getByRole("region", { name: "Log" });
  await expect(log).toContainText("line 159");
  await expect(log).not.toContainText("the first line");
  await button(page, "All the messages").click();
  await expect(page.getByRole("dialog")).toContainText("Max the first line");
  await button(page, "Close").click();

  relay.down = true;
  relay.cut();
  await page.getByLabel("Message to the table").fill("still there?");
  await page.keyboard.press("Enter");
  await expect(page.locator(".chat-waiting")).toHaveText("still there? Waiting to be sent…");
  relay.down = false;
  await expect(log).toContainText("Zoé still there?");
  await expect(page.locator(".chat-waiting")).toHaveCount(0);
});

test("a link works with what a message adds to it, and a seat's link in a tab that shows its table", async ({
  server,
  visitor,
}) => {
  const page = await visitor();
  const table = await seatPlayers(server, {
    game: "harmone",
    players: [{ name: "Zoé" }, { name: "Max" }],
  });
  for (const path of [`/t/${table.id}).`, `/t/${table.id}%20`, `/T/${table.id.toUpperCase()}`]) {
    await page.goto(path);
    await expect(boardOf(page)).toBeVisible();
    await expect(page).toHaveURL(`/t/${table.id}`);
  }
  await page.goto(`/t/${table.id}#key=${table.keys[1]}.`);
  await expect(page.getByRole("list", { name: "Players" })).toContainText("Maxyou");
  await expect(page).toHaveURL(`/t/${table.id}`);
});

test("a guest is told when the host changes an option", async ({ visitor }) => {
  const [host, guest] = [await visitor(), await visitor({ screen: "phone" })];
  await host.goto("/new/aelwyn");
  await button(host, "Create the table").click();
  await expect(button(host, "Options")).toBeVisible();
  await guest.goto(host.url());
  await button(guest, "Join the table").tap();
  await button(host, "Options").click();
  await host.getByLabel("5 min").check();
  await button(host, "Apply").click();
  await expect(
    guest.getByText(/The host has changed the options: .*5\smin for each/),
  ).toBeVisible();
  await expect(guest.locator(".table-summary")).toContainText("5 min for each decision");
});

test("a private link moves a seat to another device, and its key reaches no server in a URL", async ({
  server,
  visitor,
}) => {
  const [desk, phone] = [await visitor(), await visitor({ screen: "phone" })];
  const table = await soloRaid(server, desk);
  await button(desk, "Menu").click();
  await button(desk, "Move my seat to another device").click();
  const urls = [];
  phone.on("request", (request) => urls.push(request.url().split("#")[0]));
  phone.on("websocket", (socket) => urls.push(socket.url()));
  await phone.goto(await desk.getByLabel("Private link to my seat").inputValue());
  await expect(retreatOf(phone)).toBeEnabled();
  await expect(phone).toHaveURL(`/t/${table.id}`);
  expect([...urls, server.output()].join()).not.toContain(table.keys[0]);
});

test("a hint says what the bot would do at a private table, and is off at a listed one", async ({
  server,
  visitor,
}) => {
  const page = await visitor();
  await soloRaid(server, page, { listed: true });
  await expect(button(page, "Hint")).toHaveCount(0);
  await soloRaid(server, page);
  const full = await bossHpOf(page);
  await button(page, "Hint").click();
  await button(page, "Do that").click();
  await expect.poll(() => bossHpOf(page)).toBeLessThan(full);
});
