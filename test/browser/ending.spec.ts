import { GAMES } from "#shared/games/registry.ts";
import { rehearse, rehearseUsual } from "#test/fixtures/rehearsal.ts";
import { PHONES } from "./fit-faults.ts";
import { boardOf, endingOf, expect, expectAccessible } from "./kit.ts";
import { finishedTable, test } from "./seeded-kit.ts";

for (const game of GAMES.values()) {
  test(`${game.id} ends on a podium, a last moment, everyone's best and a chart, beside its board`, async ({
    server,
    visitor,
  }) => {
    const rehearsal = rehearseUsual(game, { seed: "ending" });
    const page = await visitor({ screen: "phone", locale: "fr-FR" });
    await (await finishedTable(server, rehearsal)).open(page, 0);
    const ending = endingOf(page);
    await expect(ending.locator(".ending-honours li")).toHaveCount(rehearsal.seats);
    await expect(ending.locator(".ending-climax")).toHaveText(/instant.*\p{L}/u);
    await expect(ending.locator(".ending-chart [role=img]")).toHaveAccessibleName(/à la fin/);
    await expectAccessible(page);

    for (const size of [...PHONES, { width: 1440, height: 900 }]) {
      await page.setViewportSize(size);
      await expect(boardOf(page)).toBeInViewport({ ratio: 0.99 });
      await expect(ending.getByRole("button", { name: "Revanche" })).toBeInViewport({ ratio: 1 });
      await expect(ending.locator(".podium-step").first()).toBeInViewport();
      const [board, sheet] = [await boardOf(page).boundingBox(), await ending.boundingBox()];
      const gap = Math.max(sheet.y - board.y - board.height, sheet.x - board.x - board.width);
      expect(gap, "the board is clear of the ending").toBeGreaterThan(-1);
    }
  });
}

test("an ending whose record cannot be fetched still says who won, and offers a rematch", async ({
  server,
  visitor,
}) => {
  const page = await visitor();
  await page.route("**/record", (route) => route.abort());
  const asked = page.waitForRequest("**/record");
  await (await finishedTable(server, rehearse(GAMES.get("harmone")))).open(page, 0);
  await asked;
  await expect(endingOf(page).locator(".podium-step")).toHaveCount(2);
  await expect(endingOf(page).getByRole("button", { name: "Rematch" })).toBeVisible();
  await expect(endingOf(page).locator(".ending-recap")).toHaveCount(0);
});
