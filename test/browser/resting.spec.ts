import { startRestingHost } from "#test/fixtures/resting-host.ts";
import { test as base, boardOf, expect, expectAccessible, seatPlayers } from "./kit.ts";

const test = base.extend({
  host: async ({ server }, use) => {
    const host = await startRestingHost(server.port);
    await use(host);
    host.close();
  },
});

const RESTING = "Online play is resting";
const button = (page, name) => page.getByRole("button", { name });

test("past the host's daily requests, a table says that online play is resting, offers bots, and comes back", async ({
  server,
  visitor,
  host,
}) => {
  const page = await visitor({ screen: "phone", origin: host.origin, serviceWorkers: "allow" });
  const players = [{ page, name: "Zoé" }, { name: "Max" }];
  const { id } = await seatPlayers(server, { game: "quidditch", players });
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);

  host.rest(429);
  await expect(page.getByRole("alert").filter({ hasText: RESTING })).toBeVisible();
  for (const status of [429, 503]) {
    host.rest(status);
    await page.reload();
    await expect(page.getByRole("heading", { name: RESTING })).toBeVisible();
  }
  await page.getByRole("link", { name: "Play bots" }).tap();
  await expect(boardOf(page)).toBeVisible();

  await page.goto(`/t/${id}`);
  await expect(page.getByRole("heading", { name: RESTING })).toBeVisible();
  host.wake();
  await expect(boardOf(page)).toBeVisible();
  await expect(page.getByText(RESTING)).toHaveCount(0);
});

test("the home page, the lobby, rooms and a new table say so too, and a game starts on the device", async ({
  visitor,
  host,
}) => {
  const page = await visitor({ screen: "phone", origin: host.origin, name: "Zoé" });
  await page.goto("/");
  await page.getByRole("link", { name: "Open a room" }).tap();
  await button(page, "Come in").tap();
  await expect(page.locator(".room-head")).toBeVisible();
  host.rest(429);
  await expect(page.getByRole("alert").filter({ hasText: RESTING })).toBeVisible();

  await page.getByRole("link", { name: "Tablée" }).tap();
  await expect(page.locator(".welcome ~ .resting")).toContainText(RESTING);
  await expectAccessible(page);
  await page.getByRole("link", { name: "Find other players" }).tap();
  await page.getByRole("link", { name: "Choose a game" }).waitFor();
  await page.getByRole("link", { name: "Choose a game" }).tap();
  await page.getByRole("link", { name: "Open a room" }).tap();
  await expect(page.locator(".sheet").getByText(RESTING)).toBeVisible();

  await page.goto("/new/quidditch");
  await expect(page.getByText(RESTING)).toBeVisible();
  await button(page, "Start the game").tap();
  await expect(boardOf(page)).toBeVisible();
});

test("a refusal of our own is not taken for the host's", async ({ visitor }) => {
  const page = await visitor();
  const json = { error: { code: "slow_down", message: "Too many tables from this address" } };
  await page.route("**/api/**", (route) => route.fulfill({ status: 429, json }));
  await page.goto("/new/quidditch");
  await button(page, "Create the table").click();
  await expect(page.getByText("Too fast")).toBeVisible();
  await expect(page.getByText(RESTING)).toHaveCount(0);
});
