import { awaitsTap } from "#client/games/spell-master/staging.ts";
import { seeded } from "#shared/engine/chance.ts";
import { spellMaster } from "#shared/games/spell-master/index.ts";
import { bestPaths } from "#shared/games/spell-master/paths.ts";
import { followHint, playByTheLights } from "./hint-driver.ts";
import { endingOf, expect, expectAccessible, seatPlayers } from "./kit.ts";
import { test } from "./seeded-kit.ts";
import { answerQuiz, castAtSignal, fingers, pickCard, seatAt } from "./spell-master-driver.ts";

const { options } = spellMaster.presets[0];

/** The end of the longest start of this path that one tap walks. */
function stopOn(path, view) {
  const taps = bestPaths(view).filter((tap) => tap.every((square, at) => square === path[at]));
  return taps.at(-1).at(-1);
}

/** Makes a bot's move by taps, with every answer right. */
async function tapOut(hand, move, view) {
  const { page, press } = hand;
  const { phase, you } = view;
  const { spell } = phase.duellists?.find(({ seat }) => seat === you) ?? phase;
  if (move.type === "enrol") await press(page.locator(`[data-character="${move.character}"]`));
  else if (move.type === "walk")
    await press(page.locator(`[data-square="${stopOn(move.path, view)}"]`));
  else if (move.type === "draw") await press(page.locator(`[data-tier="${move.tier}"]`));
  else if (move.type === "arm" || move.honours) await pickCard(hand, move.spell);
  else if (move.type === "handIn") {
    await press(page.locator(`.lit[data-id="${move.spell}"]`));
    await press(page.getByRole("button", { name: /Sit the exam|Passer l’épreuve/ }));
  } else if (move.type === "cast") await castAtSignal(hand, spell);
  else if (move.type === "endTurn") await press(page.locator(".sm-move-endTurn"));
  else await answerQuiz(hand, spell);
}

for (const [screen, locale] of [
  ["phone", "fr-FR"],
  ["desktop", "en-GB"],
]) {
  test(`the first preset is played to its end on a ${screen}, with honours`, async ({
    server,
    visitor,
  }) => {
    test.slow();
    const page = await visitor({ screen, locale });
    if (screen === "phone") await page.setViewportSize({ width: 390, height: 664 });
    const players = [{ page, name: "Zoé" }, "normal"];
    const table = await seatPlayers(server, { game: "spell-master", options, players });
    const player = seatAt(table, 0, fingers(page));
    const chance = seeded(screen);
    const reports = (view) => view.wizards[0].report?.number ?? 0;
    let read = 0;
    for (;;) {
      const { view, moves, actors, outcome } = await table.snapshot(0);
      if (outcome) break;
      if (!actors.includes(0)) await page.waitForTimeout(50);
      else if (reports(view) > read) {
        read = reports(view);
        await player.leaveResult();
      } else if (moves.length === 1 && !awaitsTap(moves[0])) await page.waitForTimeout(50);
      else await player.move(() => tapOut(player, spellMaster.bot(view, "normal", chance), view));
    }
    await expect(endingOf(page)).toContainText(/Zoé \(.*(honours|mentions)\s\+\d/);
    await expectAccessible(page);
  });
}

test("hints light a pupil, the way to an exam and its button, and the hall shows what is at stake", async ({
  visitor,
}) => {
  const page = await visitor({ screen: "phone" });
  await page.goto("/play/spell-master");
  await followHint(page);
  await expect(page.locator(".sm-harvest").first()).toBeVisible();
  await expect(page.locator(".sm-medal")).toHaveText(["+3", "+2", "+2"]);
  await expect(page.locator(".sm-savings")).toContainText("Honours");
  await expectAccessible(page);
  const quiz = page.locator(".sm-quiz");
  await playByTheLights(page, quiz, fingers(page).press);
  await expect(quiz).toBeVisible();
});
