import { GAMES } from "#shared/games/registry.ts";
import { Caller } from "#test/fixtures/caller.ts";
import { boardOf, expect, expectAccessible, expectNoSidewaysScroll, test } from "./kit.ts";

test.use({ serverFlags: [[], { scope: "worker" }] });

const PHONE = { screen: "phone", viewport: { width: 390, height: 664 } };
const button = (within, name) => within.getByRole("button", { name, exact: true });
const gameOf = (page, game) => page.locator(`section[aria-labelledby="lobby-${game}"]`);
const idOf = (page) => new URL(page.url()).pathname.split("/").pop();
const lobbyOf = async (server, game) =>
  (await new Caller(server.origin).request(`lobby?game=${game}`)).body.tables;
const presentIn = (server, game) =>
  expect.poll(async () => (await lobbyOf(server, game)).filter(({ present }) => present).length);

async function waitAt(page, game) {
  await page.goto("/lobby");
  await button(gameOf(page, game), "Play now").click();
  await expect(button(page, "Play a bot while you wait")).toBeVisible();
  return idOf(page);
}

test("two who press Play now at the same instant, one of them twice, sit at one table", async ({
  visitor,
  server,
}) => {
  const pages = [await visitor(PHONE), await visitor()];
  for (const page of pages) await page.goto("/lobby");
  await expect(button(pages[0], "Play now")).toHaveCount(GAMES.size);
  const [one, other] = pages.map((page) => button(gameOf(page, "raid"), "Play now"));
  await Promise.all([one.dblclick(), other.click()]);
  for (const page of pages) await expect(boardOf(page)).toBeVisible();
  expect(idOf(pages[0])).toBe(idOf(pages[1]));
  expect(await lobbyOf(server, "raid")).toEqual([]);
});

test("whoever waits is shown to others, plays a bot, and is called when someone joins", async ({
  visitor,
  server,
}) => {
  const waiter = await visitor({ ...PHONE, name: "Zoé", animation: "normal" });
  const id = await waitAt(waiter, "harmone");
  await button(waiter, "Play a bot while you wait").tap();
  await expect(boardOf(waiter)).toBeVisible();
  await waiter.reload();
  await expect(boardOf(waiter)).toBeVisible();
  await presentIn(server, "harmone").toBe(1);

  const comer = await visitor({ ...PHONE, locale: "fr-FR" });
  await comer.goto("/lobby");
  const row = gameOf(comer, "harmone").getByRole("listitem");
  await expect(gameOf(comer, "harmone")).toContainText("1 personne attend");
  await expect(row).toContainText("1 place libre");
  await expect(comer.getByText("Zoé")).toHaveCount(0);
  await expectAccessible(comer);
  await expectNoSidewaysScroll(comer);
  await button(row, "Rejoindre").tap();

  const call = waiter.getByRole("dialog", { name: "Someone has come!" });
  await expect(call).toContainText("The game has started");
  await expectAccessible(waiter);
  await call.getByRole("link", { name: "Go to the table" }).tap();
  await expect(boardOf(waiter)).toBeVisible();
  await expect(call).toHaveCount(0);
  expect([idOf(waiter), idOf(comer)]).toEqual([id, id]);
});

test("Back ends the wait: nobody is paired with that table, its own maker included", async ({
  visitor,
  server,
}) => {
  const page = await visitor();
  const left = await waitAt(page, "quidditch");
  await page.goBack();
  await presentIn(server, "quidditch").toBe(0);
  await button(gameOf(page, "quidditch"), "Play now").click();
  await expect(button(page, "Play a bot while you wait")).toBeVisible();
  const people = async () =>
    (await lobbyOf(server, "quidditch")).map(({ people }) => people.length);
  await expect.poll(people).toEqual([1, 0]);
  expect(idOf(page)).not.toBe(left);
});

test("two who came while the other was away are offered one table", async ({ visitor, server }) => {
  const pages = [await visitor(), await visitor()];
  const first = await waitAt(pages[0], "voldemort");
  await pages[0].goto("/");
  await presentIn(server, "voldemort").toBe(0);
  const second = await waitAt(pages[1], "voldemort");
  await pages[0].goto(`/t/${first}`);
  await presentIn(server, "voldemort").toBe(2);
  const mover = pages[first > second ? 0 : 1];
  await mover.reload();
  await button(mover, "Play together").click();
  await expect.poll(() => idOf(pages[0]) === idOf(pages[1])).toBe(true);
  await expect(boardOf(mover)).toBeVisible();
});

test("a name that a table would refuse makes no table", async ({ visitor }) => {
  const page = await visitor({ name: "A".repeat(60) });
  const made = [];
  page.on("request", (request) => request.method() === "POST" && made.push(request.url()));
  await page.goto("/new/raid");
  await page.locator("form").dispatchEvent("submit");
  await expect(page.getByRole("alert")).toContainText("name");
  expect(made).toEqual([]);
});
