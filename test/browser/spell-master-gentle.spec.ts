import { optionsOf } from "#shared/engine/presets.ts";
import { spellOf } from "#shared/games/spell-master/content/spells.ts";
import { spellMaster } from "#shared/games/spell-master/index.ts";
import { examination, LEVIOSA, Lesson } from "#test/rules/spell-master/lesson.ts";
import { openPosition } from "./decisions.ts";
import { fitFaults } from "./fit-faults.ts";
import { expect, expectAccessible, seatPlayers } from "./kit.ts";
import { test } from "./seeded-kit.ts";
import { giveVoices, turnOnReading, VOICES } from "./speech.ts";
import { fingers, traceTheGuide } from "./spell-master-driver.ts";
import { followTheArrow, wordOnlyButtons } from "./unlettered.ts";

const pointed = (page) => page.locator("[data-pointed]");
const seated = (server, page, { state }) =>
  openPosition(server, page, spellMaster, { state, seats: state.wizards.length, seat: 0 });

async function tapOrTrace(target) {
  const onPad = await target.evaluate((element) => element.closest(".sm-pad") !== null, null, {
    timeout: 2000,
  });
  await (onPad ? traceTheGuide(target.page()) : target.tap({ timeout: 2000 }));
}

test("a child who cannot read passes every exam of a gentle game, by following the arrow", async ({
  server,
  visitor,
}) => {
  const page = await visitor({ screen: "phone", locale: "fr-FR" });
  const options = optionsOf(
    spellMaster,
    spellMaster.presets.find(({ id }) => id === "gentle"),
  );
  const players = [{ page, name: "Zoé" }, "normal"];
  const table = await seatPlayers(server, { game: "spell-master", options, players });
  await followTheArrow(page, tapOrTrace);
  const { level, validated, points, report } = (await table.snapshot(0)).view.wizards[0];
  expect(level).toBe("preschool");
  expect(validated.length).toBeGreaterThanOrEqual(4);
  expect([validated.length, points.exams]).toEqual([report.number, 3 * report.number]);
});

test("at pre-school, the arrow leads through a duel of any preset", async ({ server, visitor }) => {
  const lesson = new Lesson(["preschool", "firstCycle"], { round: 4, corrected: true })
    .place(0, { square: 3, years: 2, hand: [LEVIOSA] })
    .place(1, { square: 6, years: 0 })
    .walk(6);
  const page = await visitor({ screen: "phone" });
  const table = await seated(server, page, lesson);
  for (const step of [
    ".sm-held > button",
    ".tt-close-up .primary",
    ".sm-desk > .primary",
    ".sm-figure-start",
  ]) {
    await expect(pointed(page).and(page.locator(step))).toBeVisible();
    if (step === ".sm-desk > .primary") expect(await fitFaults(page)).toEqual([]);
    expect(await wordOnlyButtons(page)).toEqual([]);
    await tapOrTrace(pointed(page));
  }
  await expect(pointed(page)).toHaveText("Continue");
  expect((await table.snapshot(0)).view.wizards[0].report.grade).toBe("won");
});

test("at pre-school no single tap loses a card, and the arrow shows the way back", async ({
  server,
  visitor,
}) => {
  const page = await visitor({ screen: "phone" });
  const table = await seated(server, page, examination(["preschool", "firstCycle"]));
  const report = async () => (await table.snapshot(0)).view.wizards[0].report;
  const giveUp = page.getByRole("button", { name: "Hand in as it is" });
  await fingers(page).trace(page.locator(".sm-pad"), "4444");
  expect(await fitFaults(page)).toEqual([]);
  await giveUp.tap();
  await expect(page.locator(".tt-stake .sm-card")).toBeVisible();
  await expect(pointed(page)).toHaveText("No, go back");
  expect(await wordOnlyButtons(page)).toEqual([]);
  await expectAccessible(page);
  await pointed(page).tap();
  await expect(page.locator(".sm-pad [data-pointed]")).toBeVisible();
  expect(await report()).toBeNull();
  await giveUp.tap();
  await page.locator(".tt-sure").tap();
  await expect.poll(report).toMatchObject({ grade: "failed" });
});

test("in a gentle game, nothing points at a reader's answers", async ({ server, visitor }) => {
  const page = await visitor({ screen: "phone" });
  const gentle = spellMaster.presets.find(({ id }) => id === "gentle").options;
  await seated(server, page, examination(["firstCycle", "firstCycle"], gentle));
  for (const tab of await page.locator(".sm-tabs button").all()) {
    await tab.tap();
    await expect(page.locator(".pointer")).toHaveAttribute("hidden");
    await expect(page.locator(".board .tt-art")).toHaveCount(0);
  }
  await page.getByRole("button", { name: "Hand in my paper" }).tap();
  await expect(pointed(page)).toHaveText("No, go back");
});

test("an enlarged card is read aloud without what its exam asks for", async ({ visitor }) => {
  const page = await visitor();
  const speech = await giveVoices(page, VOICES);
  await page.goto("/play/spell-master");
  await page.locator(".sm-pupil:enabled").first().click();
  await turnOnReading(page);
  const card = page.locator(".sm-held > button").first();
  const { years, formula, definition } = spellOf(await card.getAttribute("data-id"));
  await card.click();
  await expect.poll(speech.now).toMatch(new RegExp(`^Beginner\\s+${years}\\syear`));
  const kind = (await page.locator(".tt-close-up .sm-kind").textContent()).trim();
  for (const answer of [formula.en, kind, definition.en, "Gesture"]) {
    expect(await speech.now()).not.toContain(answer);
  }
});
