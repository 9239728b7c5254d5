import { GAMES } from "#shared/games/registry.ts";
import { phasesOf } from "./decisions.ts";
import { boardOf, expect, expectAccessible } from "./kit.ts";
import { test } from "./seeded-kit.ts";
import { screenFaults, TELEVISIONS, televise } from "./television.ts";

for (const game of GAMES.values()) {
  test(`each phase of ${game.id} can be read from a sofa, and has no control`, async ({
    server,
    visitor,
  }) => {
    const page = await visitor({ locale: "fr-FR" });
    const faults = [];
    for (const position of await phasesOf(game)) {
      await televise(server, page, game, position);
      for (const size of TELEVISIONS) {
        await page.setViewportSize(size);
        await expect
          .poll(async () => Math.round((await page.locator(".tv").boundingBox()).height))
          .toBe(size.height);
        faults.push(...(await screenFaults(page)).map((fault) => `${position.kind}: ${fault}`));
      }
    }
    expect([...new Set(faults)]).toEqual([]);
    await expectAccessible(page);
  });
}

test("a television shows no card and no paper during an exam or a duel, as a spectator's page does", async ({
  server,
  visitor,
}) => {
  const game = GAMES.get("spell-master");
  const [tv, spectator] = [await visitor(), await visitor()];
  const trials = (await phasesOf(game)).filter(
    ({ state: { phase } }) => phase.spell ?? phase.duellists?.some(({ spell }) => spell),
  );
  expect(new Set(trials.map(({ state }) => state.phase.type))).toEqual(new Set(["exam", "duel"]));
  for (const position of trials) {
    await (await televise(server, tv, game, position)).open(spectator);
    await expect(spectator.locator(".sm-formula").first()).toBeVisible();
    await expect(boardOf(tv).locator(".sm-card, .sm-paper, .sm-figure")).toHaveCount(0);
    for (const formula of await spectator.locator(".sm-formula").allTextContents()) {
      expect(await tv.locator(".tv").innerHTML()).not.toContain(formula);
    }
  }
});
