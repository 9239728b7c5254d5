import { spellMaster } from "#shared/games/spell-master/index.ts";
import { BOOK, Lesson } from "#test/rules/spell-master/lesson.ts";
import { openPosition } from "./decisions.ts";
import { expect, seatPlayers, statusOf } from "./kit.ts";
import { test } from "./seeded-kit.ts";
import { answerQuiz, fingers, seatAt } from "./spell-master-driver.ts";

test("the bots' turns wait behind a result, and are shown once it has been read", async ({
  server,
  visitor,
}) => {
  const page = await visitor({ screen: "phone", animation: "fast" });
  const players = [{ page, name: "Zoé" }, "normal", "normal"];
  const table = await seatPlayers(server, { game: "spell-master", players });
  const zoe = seatAt(table, 0, fingers(page));
  await zoe.move(() => page.locator(".sm-pupil:enabled").first().tap());
  // Each quarter has its III and its book in the same places.
  const home = (await zoe.view()).wizards[0].trail[0];
  await zoe.walk(home + 8, ((home + 27) % 36) + 7);
  const spell = await zoe.handIn();
  await zoe.move(() => answerQuiz(zoe, spell));
  await expect.poll(async () => (await zoe.view()).round).toBe(2);

  await page.evaluate(() => {
    window.cried = new Set();
    const note = () => window.cried.add(document.querySelector(".sm-banner")?.textContent ?? "");
    new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
  });
  const cried = () => page.evaluate(() => [...window.cried].join(""));
  await page.locator(".sm-desk h2").tap();
  await page.waitForTimeout(2500);
  expect(await cried()).toBe("");
  await expect(statusOf(page)).toContainText("Look at the result");

  await zoe.leaveResult();
  await expect(statusOf(page)).toContainText("is crossing the hall");
  await expect.poll(cried).toContain("Round 2 begins");
});

for (const [square, seats] of [
  [BOOK, 1],
  [BOOK, 2],
  [22, 2],
  [16, 1],
  [BOOK, 3],
]) {
  test(`a medal on square ${square} hides none of ${seats} pawns there`, async ({
    server,
    visitor,
  }) => {
    const lesson = new Lesson(["firstCycle", "firstCycle", "firstCycle"], { honours: true });
    for (let seat = 0; seat < seats; seat++) lesson.place(seat, { square });
    lesson.state.medals = [{ square, points: 3 }];
    const page = await visitor({ screen: "phone" });
    await openPosition(server, page, spellMaster, { state: lesson.state, seats: 3, seat: 0 });
    const medal = await page.locator(".sm-medal .sm-rosette circle").boundingBox();
    const figurines = await page.locator(".sm-pawn > g > path").all();
    expect(figurines).toHaveLength(3);
    for (const figurine of figurines) {
      const pawn = await figurine.boundingBox();
      const across = pawn.x < medal.x + medal.width && medal.x < pawn.x + pawn.width;
      const down = pawn.y < medal.y + medal.height && medal.y < pawn.y + pawn.height;
      expect(across && down).toBe(false);
    }
  });
}
