import { readFile } from "node:fs/promises";
import { GAMES } from "#shared/games/registry.ts";
import { Caller } from "#test/fixtures/caller.ts";
import { playHint } from "./hint-driver.ts";
import { boardOf, endingOf, expect, expectAccessible, seatPlayers, test } from "./kit.ts";
import { bossHpOf, playRaidStep, playRaidUntil } from "./raid-driver.ts";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const raidIn = (lobby) => lobby.getByRole("region", { name: "Pokémon raid" });

test("two strangers meet through Play now; one closes the tab, the other finishes and watches the replay", async ({
  visitor,
}) => {
  const [stayer, leaver] = [
    await visitor({ name: "Zoé", screen: "phone" }),
    await visitor({ name: "Max" }),
  ];
  await stayer.goto("/");
  await stayer.getByRole("link", { name: "Find other players" }).click();
  await leaver.goto("/lobby");
  await expect(leaver.getByRole("status")).toHaveText("Nobody is waiting");
  await button(raidIn(stayer), "Play now").click();
  await expect(button(stayer, "Fill with bots and start")).toBeVisible();
  // The form's shortest clock is 30 s. The host's own key can ask for the protocol's shortest.
  await stayer.evaluate(async () => {
    const id = location.pathname.split("/").pop();
    const headers = {
      Authorization: `Bearer ${JSON.parse(localStorage[`tablee.table.${id}`]).key}`,
    };
    await fetch(`/api/tables/${id}/commands`, {
      method: "POST",
      headers,
      body: '{"type":"configure","clock":{"seconds":10}}',
    });
  });
  await expect(raidIn(leaver).getByRole("listitem")).toContainText("1 free seat");
  await expectAccessible(leaver);
  await button(raidIn(leaver), "Play now").click();
  await expect(boardOf(leaver)).toBeVisible();
  await expect(leaver.getByLabel("Message to the table")).toHaveCount(0);
  await button(leaver, "Hello!").click();
  await expect(stayer.getByRole("log")).toContainText("Hello!");
  await expect(stayer.getByText("Max")).toHaveCount(0);
  await leaver.close();

  await playRaidUntil([stayer], endingOf(stayer));
  await expect(endingOf(stayer)).toContainText("This table is kept for 30 days");
  const left = await bossHpOf(stayer);
  const [saved] = await Promise.all([
    stayer.waitForEvent("download"),
    button(stayer, "Save the record").click(),
  ]);
  const record = await readFile(await saved.path());
  const byLeaver = JSON.parse(record)
    .moves.filter(({ seat }) => seat === 1)
    .map(({ by }) => by);
  expect(byLeaver.slice(0, 3)).toEqual(["clock", "clock", "bot"]);

  await stayer.getByRole("link", { name: "Watch the replay" }).click();
  const slider = stayer.getByRole("slider", { name: "Move" });
  await button(stayer, "One move on").click();
  await expect(slider).toHaveValue("1");
  await slider.press("End");
  await expect.poll(() => bossHpOf(stayer)).toBe(left);
  await button(stayer, "One move back").click();
  await expectAccessible(stayer);
  const position = await slider.inputValue();
  await button(stayer, "Seat, link and fairness").click();
  await expect(stayer.getByText("Yes. The seed matches")).toBeVisible();

  const friend = await visitor();
  await friend.goto(await stayer.getByLabel("Link to this position").inputValue());
  await expect(friend.getByRole("slider")).toHaveValue(position);

  await friend.goto("/replay");
  const open = (text) =>
    friend.getByLabel("Open a record file").setInputFiles({
      name: "game.json",
      mimeType: "application/json",
      buffer: Buffer.from(text),
    });
  await open("{}");
  await expect(friend.getByText(/not a game's record \(format/)).toBeVisible();
  await open(JSON.stringify({ ...JSON.parse(record), seed: "another" }));
  await button(friend, "Seat, link and fairness").click();
  await expect(friend.getByText("No: this record does not hold.")).toBeVisible();
});

test("with the network off after one visit, each game starts and takes moves, and one is played to its end", async ({
  visitor,
  relay,
}) => {
  const page = await visitor({ screen: "phone", origin: relay.origin, serviceWorkers: "allow" });
  await page.goto("/");
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  relay.down = true;
  relay.cut();
  await page.context().setOffline(true);
  // A page thinks for itself when its worker fails, so only the worker's answers show that it works.
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (task, [port]) {
      const relayed = new MessageChannel();
      relayed.port1.onmessage = ({ data }) => {
        localStorage.setItem(`${data === null ? "failed" : "thought"} ${task.game}`, "yes");
        port.postMessage(data);
      };
      post.call(this, task, [relayed.port2]);
    };
  });

  for (const game of GAMES.keys()) {
    await page.goto(`/play/${game}`);
    await playHint(page);
    const thought = () => page.evaluate((key) => key in localStorage, `thought ${game}`);
    for (let moves = 1; moves < 2 || !(await thought()); moves++) {
      expect(moves, `no bot of ${game} thinks aside`).toBeLessThan(40);
      await playHint(page);
    }
  }
  await page.goto("/play/raid");
  await playRaidUntil([page], endingOf(page));
});

test("people who pass one device round get a cover screen between hidden hands", async ({
  visitor,
}) => {
  const page = await visitor({ screen: "phone", name: "Zoé" });
  await page.goto("/new/harmone");
  await page.getByLabel("On this device").check();
  await page.getByLabel("A person").check();
  await page.getByLabel("Name in seat 2").fill("Max");
  await button(page, "Start the game").click();
  await button(page, "I am Zoé").click();
  await button(page, "Hint").click();
  await button(page, "Do that").click();
  await button(page, "Over to Max").click();
  await expect(page.getByRole("heading", { name: "Pass the device to Max" })).toBeVisible();
  await expect(boardOf(page)).toHaveCount(0);
  await expectAccessible(page);
  await button(page, "I am Max").click();
  await expect(page.getByRole("list", { name: "Players" })).toContainText("Maxyou");
});

test("a tab left open across a deploy reloads by itself when its code is gone", async ({
  visitor,
}) => {
  const page = await visitor({ raises: ["Failed to fetch dynamically imported module"] });
  await page.goto("/");
  const manifest = JSON.parse(await readFile("dist/client/.vite/manifest.json", "utf8"));
  let loads = 0;
  page.on("domcontentloaded", () => loads++);
  await page.route(`**/${manifest["shell/pages/new-table.tsx"].file}`, (route) =>
    route.continue(loads === 0 ? { url: `${new URL(page.url()).origin}/assets/gone.js` } : {}),
  );
  await page.getByRole("link", { name: "New table" }).first().click();
  await expect(button(page, "Create the table")).toBeVisible();
  expect(loads).toBe(1);
});

test("a page that meets another rules number reloads, and keeps its seat", async ({
  server,
  visitor,
}) => {
  const page = await visitor();
  let sockets = 0;
  await page.routeWebSocket(/\/ws$/, (socket) => {
    const first = ++sockets === 1;
    socket
      .connectToServer()
      .onMessage((text) => socket.send(first ? text.replace(/"rules":\d+/, '"rules":99') : text));
  });
  await seatPlayers(server, { game: "raid", players: [{ page, name: "Zoé" }] });
  expect(sockets).toBe(2);
  await expect.poll(() => playRaidStep(page)).toBe(true);
});

test("who lets a bot play for them can take the seat back, and then resign", async ({
  server,
  visitor,
}) => {
  const page = await visitor();
  await seatPlayers(server, { game: "harmone", players: [{ page, name: "Zoé" }, "normal"] });
  await button(page, "Menu").click();
  await button(page, "Let a bot play for me").click();
  await expect(page.getByText("The game is paused")).toBeVisible();
  await button(page, "Take my seat back").click();
  await button(page, "Menu").click();
  await button(page, "Resign").click();
  await button(page, "Resign").click();
  await expect(endingOf(page)).toContainText("Turbo wins");
});

test("a stranger's rematch cannot lead from a listed table to a private one", async ({
  server,
  visitor,
}) => {
  const page = await visitor();
  const table = await seatPlayers(server, {
    game: "harmone",
    listed: true,
    players: [{ page, name: "Zoé" }, { name: "Max" }],
  });
  const lure = await new Caller(server.origin).table({ game: "harmone" });
  await table.send(1, { type: "resign" });
  await expect(table.send(1, { type: "rematch", table: lure.id })).rejects.toThrow(
    "must be listed",
  );
  await button(page, "Rematch").click();
  await expect(button(page, "Fill with bots and start")).toBeVisible();
  await expect(button(page, "Hello!")).toBeVisible();
  expect(page.url()).not.toContain(lure.id);
});

test("a link opened in two tabs takes one seat, and a hidden tab is told of its turn", async ({
  server,
  visitor,
}) => {
  const table = await new Caller(server.origin).table({ game: "harmone" });
  const first = await visitor();
  await first.addInitScript(() => {
    window.notified = [];
    Object.defineProperty(document, "hidden", { value: true });
    window.Notification = class {
      static permission = "granted";
      constructor(title) {
        window.notified.push(title);
      }
    };
  });
  const second = await first.context().newPage();
  for (const page of [first, second]) {
    await page.goto(`/t/${table.id}`);
    await expect(button(page, "Join the table")).toBeVisible();
  }
  await button(first, "Join the table").click();
  await expect(button(second, "Leave")).toBeVisible();
  await table.must(table.host, { type: "addBot" });
  await table.must(table.host, { type: "start" });
  await expect.poll(() => first.evaluate(() => window.notified)).toEqual(["Your turn"]);
});
