import { atOnce, makeChallenge } from "#shared/engine/challenge.ts";
import { setter as harmone } from "#shared/games/harmone/challenge/index.ts";
import { boardOf, endingOf, expect, expectAccessible, statusOf, test } from "./kit.ts";

const HARMONE_DAY = "2027-01-03";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const link = (page, name) => page.getByRole("link", { name });
const results = (page) => page.evaluate(() => JSON.parse(localStorage["tablee.daily"] ?? "{}"));

async function phoneOn(day, visitor, options) {
  const page = await visitor({ screen: "phone", timezoneId: "Europe/Paris", ...options });
  await page.clock.setFixedTime(`${day}T12:00Z`);
  return page;
}

test("offline, the day's challenge is lost, reloaded, won with hints and shared", async ({
  visitor,
  relay,
}) => {
  const page = await phoneOn(HARMONE_DAY, visitor, {
    origin: relay.origin,
    serviceWorkers: "allow",
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await page.goto("/");
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  relay.down = true;
  relay.cut();
  await page.context().setOffline(true);

  await link(page, "Daily challenge").tap();
  await expect(page.getByRole("heading", { name: "Win this turn" })).toBeVisible();
  await expectAccessible(page);
  await link(page, /^Play$/).tap();
  for (const next of [2, 3, 4]) {
    await expect(button(page, "End turn")).toBeEnabled();
    await expect(button(page, "Hint")).toHaveCount(0);
    await button(page, "End turn").tap();
    await expect(endingOf(page)).toContainText("no base was taken");
    await button(page, "Try again").tap();
    await expect(statusOf(page)).toHaveText(`Try ${next}. Take an enemy base in this turn.`);
  }

  // The line is found here in Node, and the page must have come to the same one.
  const { line } = atOnce(makeChallenge(harmone, HARMONE_DAY));
  for (const played of line.keys()) {
    await button(page, "Hint").tap();
    await button(page, "Do that").tap();
    if (played > 0) continue;
    await expect.poll(() => results(page)).toEqual({ [HARMONE_DAY]: { tries: 4, stars: 0 } });
    await page.clock.setFixedTime("2027-01-04T12:00Z");
    await page.reload();
    await expect(button(page, "Start over")).toBeVisible();
  }
  await expect(endingOf(page)).toContainText("★☆☆ Won in 4 tries");
  await button(page, "Share").tap();
  await button(page, "Copy").tap();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toBe(
      `Tablée · Jan 3, 2027 · Win this turn · ★☆☆ Won in 4\u00a0tries ${relay.origin}/daily/${HARMONE_DAY}`,
    );

  await page.goto("/daily");
  await expect(page.getByRole("heading", { name: "Save the tower" })).toBeVisible();
  await expect(link(page, /^Sun.*1.star of 3$/)).toBeVisible();
});

test("the other three challenges open on their boards, and a day to come does not", async ({
  visitor,
}) => {
  const page = await phoneOn("2027-01-04", visitor, { locale: "fr-FR" });
  for (const [day, goal] of [
    ["2027-01-01", "Dépassez 9 points"],
    ["2027-01-02", "Battez le Boss"],
    ["2027-01-04", "Scellez les deux derniers"],
  ]) {
    await page.goto(`/daily/${day}/play`);
    await expect(boardOf(page)).toBeVisible();
    await expect(statusOf(page)).toContainText(goal);
  }
  expect(await results(page)).toEqual({});
  await page.goto("/daily/2027-01-06/play");
  await expect(page.getByRole("heading", { name: /pas encore arrivé/ })).toBeVisible();
});

test("a game that the server does not offer gives its day to the next, if there is one", async ({
  visitor,
}) => {
  const visit = async (offered) => {
    const page = await phoneOn(HARMONE_DAY, visitor);
    await page.route("/api/games", async (route) => {
      const reply = await (await route.fetch()).json();
      const games = reply.games.filter(({ id }) => offered.includes(id));
      await route.fulfill({ json: { ...reply, games } });
    });
    await page.goto("/daily");
    return page;
  };
  const other = await visit(["raid", "quidditch"]);
  await expect(other.getByRole("heading", { name: "Raid with a given team" })).toBeVisible();
  const page = await visit(["quidditch"]);
  await expect(page.getByRole("heading", { name: "No daily challenge here" })).toBeVisible();
  await link(page, "Tablée").tap();
  await expect(page.getByRole("article")).toHaveCount(1);
  await expect(link(page, "Daily challenge")).toHaveCount(0);
});
