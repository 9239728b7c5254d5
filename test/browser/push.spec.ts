import { once } from "node:events";
import WebSocket from "ws";
import { GAMES } from "#shared/games/registry.ts";
import { Caller, Follower, newKey } from "#test/fixtures/caller.ts";
import { keyOf, rehearse } from "#test/fixtures/rehearsal.ts";
import { tableId } from "../../worker/ids.ts";
import {
  boardOf,
  endingOf,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  seatPlayers,
} from "./kit.ts";
import { acceptLink, makeLink, sheetOf, storedIn, wipe } from "./linking.ts";
import { test } from "./push-kit.ts";
import { playOnPitch } from "./quidditch-driver.ts";

const ONE_DAY = { seconds: 86_400 };
const button = (page, name) => page.getByRole("button", { name, exact: true });
const rowsOf = (page) => sheetOf(page, "My tables").getByRole("listitem");

async function turnOn(page) {
  await page.evaluate(() => navigator.serviceWorker.ready);
  await button(page, "Notify me when it is my turn").click();
  await expect(page.getByRole("alert").getByText("This device will be notified")).toBeVisible();
}

/** A known match under a one-day clock, with both houses picked and the first seat to play. */
async function slowMatch(server) {
  const { table: made, moves } = rehearse(GAMES.get("quidditch"), { seats: 2, clock: ONE_DAY });
  const id = tableId(newKey(), "slow");
  await server.host({ ...made, id, touched: Date.now() });
  const table = new Caller(server.origin).known(id, [keyOf(0), keyOf(1)]);
  for (const [seat, name] of ["Ana", "Bo"].entries())
    await table.must(keyOf(seat), { type: "sit", name });
  for (const { seat, command } of moves.splice(0, 2)) await table.must(keyOf(seat), command);
  const watcher = await follow(server, id);
  return {
    path: `/t/${id}`,
    /** Plays a turn's first decision on the pitch, and the others by the API, which is quicker. */
    async playTurn(page) {
      const { seat, command } = moves.shift();
      const { seq } = await table.see();
      await playOnPitch(page, command.move);
      await watcher.reach(seq + 1);
      while (moves[0].seat === seat) await table.must(keyOf(seat), moves.shift().command);
    },
    /** Closes a seat's page, and waits until the table knows. */
    async leave(page, seat) {
      await page.close();
      await watcher.until(() => !watcher.of("signal").at(-1).data.seats.includes(seat));
    },
  };
}

/** A spectator's socket. */
async function follow({ origin }, id) {
  const socket = new WebSocket(`${origin.replace("http", "ws")}/api/tables/${id}/ws`);
  const follower = new Follower(socket);
  await once(socket, "open");
  socket.on("error", () => undefined);
  return follower.hello();
}

test("two people play a one-day game over several visits, each called by a push; one changes device and loses nothing", async ({
  server,
  device,
}) => {
  const [ana, bo] = [await device({ screen: "phone", name: "Ana" }), await device({ name: "Bo" })];
  const { path, playTurn, leave } = await slowMatch(server);
  const yourTurn = { title: "Your turn", body: "Quidditch", tag: path, badge: 1 };

  let page = await bo.visit(`${path}#key=${keyOf(1)}`);
  await expect(page.getByRole("timer")).toHaveText("1 day");
  await turnOn(page);
  await leave(page, 1);

  page = await ana.visit(`${path}#key=${keyOf(0)}`);
  await playTurn(page);
  await turnOn(page);
  await leave(page, 0);

  await bo.called(yourTurn);
  page = await bo.tap();
  await expect(sheetOf(page, "Since your last turn")).toContainText("Ana");
  await playTurn(page);
  await expect(sheetOf(page, "Since your last turn")).toBeHidden();
  await leave(page, 1);

  await ana.called(yourTurn);
  page = await ana.tap();
  await expect(sheetOf(page, "Since your last turn").getByRole("listitem").first()).toContainText(
    "Bo",
  );
  await expectAccessible(page);
  await playTurn(page);
  await leave(page, 0);

  // While Bo is called, Ana links a tablet, and her phone is wiped.
  page = await ana.visit("/me");
  const link = await makeLink(page);
  const before = await storedIn(page);
  const tablet = await device();
  const linked = await tablet.visit("/");
  await acceptLink(linked, link);
  await wipe(page);
  await linked.goto("/");
  await expect(rowsOf(linked)).toHaveText([/Quidditch.*with Bo.*Bo's turn · 1\sday left/]);
  const entry = `table.${path.slice("/t/".length)}`;
  expect(await storedIn(linked)).toMatchObject({
    name: "Ana",
    [entry]: { key: before[entry].key },
  });
  await turnOn(linked);

  await bo.called(yourTurn);
  page = await bo.tap();
  await playTurn(page);
  await tablet.called(yourTurn);
  await expect(rowsOf(linked)).toHaveText([/Your turn · 1\sday left/]);
  const last = await tablet.tap();
  await expect(boardOf(last)).toBeVisible();
  await button(page, "Menu").click();
  await button(page, "Resign").click();
  await button(page.getByRole("dialog", { name: "Resign" }), "Resign").click();
  await expect(endingOf(last)).toBeVisible();
  await linked.evaluate(() => dispatchEvent(new Event("focus")));
  await expect(rowsOf(linked)).toHaveText([/with Bo.*You won/]);
  expect([bo.pushes(), tablet.pushes()]).toEqual([["turn", "turn"], ["turn"]]);
});

test("a push is worded in its reader's language", async ({ server, device }) => {
  const [ana, bo] = [await device({ screen: "phone" }), await device({ locale: "de-DE" })];
  const { path, playTurn, leave } = await slowMatch(server);
  const page = await bo.visit(`${path}#key=${keyOf(1)}`);
  await page.evaluate(() => navigator.serviceWorker.ready);
  await button(page, "Bescheid geben, wenn ich dran bin").click();
  await expect(page.getByRole("alert").getByText("Dieses Gerät bekommt")).toBeVisible();
  await leave(page, 1);
  await playTurn(await ana.visit(`${path}#key=${keyOf(0)}`));
  await bo.called({ title: "Du bist dran", body: "Quidditch" });
});

test("My tables follows its tables, and removing a row leaves the seat alone", async ({
  server,
  visitor,
}) => {
  const duel = (name) =>
    seatPlayers(server, { game: "harmone", players: [{ name: "Ana" }, { name }], clock: ONE_DAY });
  const [running, lost] = [await duel("Bo"), await duel("<b>Cy</b>")];
  await lost.send(0, { type: "resign" });
  const open = await new Caller(server.origin).table({ game: "aelwyn" });
  await open.must(open.host, { type: "sit", name: "Ana" });
  const page = await visitor({ screen: "phone" });
  await page.goto("/notices.txt");
  await page.evaluate(
    (rows) => {
      for (const [id, key, game] of rows) {
        const released = { id, key, game, state: "playing", seen: 0 };
        localStorage.setItem(`tablee.table.${id}`, JSON.stringify(released));
      }
    },
    [
      [running.id, running.keys[0], "harmone"],
      [lost.id, lost.keys[0], "harmone"],
      [open.id, open.host, "aelwyn"],
    ],
  );
  await page.goto("/");
  await expect(rowsOf(page)).toHaveText([
    /with Bo.*Your turn · 1\sday left/,
    /Waiting for players/,
    /with <b>Cy<\/b>.*You resigned/,
  ]);
  await open.must(newKey(), { type: "sit", name: "Di" });
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(rowsOf(page).nth(1)).toHaveText(/with Di.*Everyone is here: start the game/);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  const sent = [];
  page.on("request", (request) => sent.push(request.method()));
  page.once("dialog", (dialog) => dialog.accept());
  await rowsOf(page).first().getByRole("button").click();
  await expect(rowsOf(page)).toHaveCount(2);
  await page.reload();
  await expect(rowsOf(page)).toHaveCount(2);
  expect(sent).not.toContain("POST");
  expect((await running.snapshot(0)).seats[0].standIn).toBeNull();
});

test("where push cannot work, the page says why and what to do", async ({ server, visitor }) => {
  const table = await new Caller(server.origin).table();
  await table.must(table.host, { type: "sit", name: "Ana" });
  const page = await visitor({
    screen: "phone",
    userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X)",
  });
  await page.addInitScript(() => delete window.PushManager);
  await page.goto(`/t/${table.id}#key=${table.host}`);
  await expect(page.locator(".notify-me")).toContainText("Add to Home Screen");
  await page.addInitScript(() =>
    Object.defineProperty(window, "isSecureContext", { value: false }),
  );
  await page.reload();
  await expect(page.locator(".notify-me")).toContainText("need an https address");
});
