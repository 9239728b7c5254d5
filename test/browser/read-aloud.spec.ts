import { GAMES } from "#shared/games/registry.ts";
import { positionsOf } from "#test/fixtures/positions.ts";
import { openPosition } from "./decisions.ts";
import { playHint } from "./hint-driver.ts";
import { endingOf, expect, statusOf } from "./kit.ts";
import { test } from "./seeded-kit.ts";
import { giveVoices, turnOnReading, VOICES } from "./speech.ts";

const enlargeFirst = (page) =>
  page.locator(".tt-hand .tt-card > button").first().dispatchEvent("contextmenu");

test("a tutorial's lessons are read in a voice of the device, each in place of the last", async ({
  visitor,
}) => {
  const page = await visitor({ screen: "phone", locale: "fr-FR" });
  const speech = await giveVoices(page, VOICES);
  await page.goto("/learn/raid");
  const lesson = async () => (await page.locator(".coach p").textContent()).replace(/^\S+ /, "");
  const reading = page.getByRole("button", { name: "Lire à voix haute" });
  await reading.tap();
  const first = await lesson();
  await expect.poll(speech.now).toBe(first);
  await page.locator("[data-pointed]").tap();
  await expect(page.locator(".coach")).toContainText("2/");
  await expect.poll(speech.now).toBe(await lesson());
  expect((await speech.all()).begun.map(({ voice }) => voice)).toEqual(["French", "French"]);
  await reading.tap();
  await expect.poll(speech.now).toBe("");
});

test("it says so when the device has no voice of its own in the language", async ({ visitor }) => {
  const page = await visitor();
  const speech = await giveVoices(page, VOICES.slice(0, 2));
  await page.goto("/learn/raid");
  await page.getByRole("button", { name: "Read aloud" }).click();
  await expect(page.getByText("This device has no English voice")).toBeVisible();
  expect((await speech.all()).begun).toEqual([]);
});

test("alone with bots, the status, a card and the result are read, and nothing queues up", async ({
  visitor,
}) => {
  const page = await visitor({ animation: "fast" });
  const speech = await giveVoices(page, VOICES);
  await page.goto("/play/harmone");
  await turnOnReading(page);
  for (let move = 0; move < 4; move++) await playHint(page);
  await expect(page.getByRole("button", { name: "Hint" })).toBeVisible();
  await expect
    .poll(async () => (await speech.now()) === (await statusOf(page).textContent()))
    .toBe(true);

  await enlargeFirst(page);
  await expect.poll(speech.now).toContain(await page.locator(".tt-close-up h2").textContent());
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByRole("button", { name: "Resign" }).click();
  await page.getByRole("button", { name: "Resign" }).click();
  await expect
    .poll(speech.now)
    .toContain(await endingOf(page).locator(".ending-why").textContent());
  expect((await speech.all()).longest).toBe(1);
});

test("in company, neither a card in hand nor a hint is read, and the status is a spectator's", async ({
  server,
  visitor,
}) => {
  const game = GAMES.get("harmone");
  const position = [...positionsOf(game, "aloud")].find(({ move }) => move.type === "place");
  const [page, spectator] = [await visitor(), await visitor()];
  const speech = await giveVoices(page, VOICES);
  await page.clock.install();
  await (await openPosition(server, page, game, position)).open(spectator);
  await turnOnReading(page);
  const status = await statusOf(spectator).textContent();
  await expect.poll(speech.now).toBe(status);

  await enlargeFirst(page);
  await expect(page.getByText("This is not read aloud")).toBeVisible();
  await page.clock.runFor(2000);
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Hint" }).click();
  await expect(page.locator(".hint-why")).toBeVisible();
  await page.clock.runFor(2000);
  expect((await speech.all()).begun.map(({ text }) => text)).toEqual([status]);
});
