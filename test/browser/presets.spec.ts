import { optionsOf } from "#shared/engine/presets.ts";
import { GAMES } from "#shared/games/registry.ts";
import { savedRows } from "./hint-driver.ts";
import { boardOf, expect, test } from "./kit.ts";

for (const game of GAMES.values()) {
  test(`${game.id}: "Play bots" and the form open on the first preset, and the form offers each`, async ({
    visitor,
  }) => {
    const page = await visitor({ screen: "phone", name: "Zoé" });
    await page.goto(`/play/${game.id}`);
    await expect(boardOf(page)).toBeVisible();
    expect((await savedRows(page))[0].options).toEqual(optionsOf(game));

    for (const [rank, preset] of game.presets.entries()) {
      await page.goto(`/new/${game.id}`);
      if (game.presets.length > 1) {
        const choices = page.locator(".game-options > fieldset").getByRole("radio");
        await expect(choices).toHaveCount(game.presets.length);
        await expect(choices.first()).toBeChecked();
        await expect(page.locator(".game-options > details")).not.toHaveAttribute("open");
        await choices.nth(rank).check();
      }
      const asked = page.waitForRequest("**/api/tables");
      await page.getByRole("button", { name: "Create the table" }).tap();
      expect((await asked).postDataJSON().options).toEqual(optionsOf(game, preset));
    }
  });
}
