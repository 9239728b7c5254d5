import { optionsOf } from "#shared/engine/presets.ts";
import { aelwyn } from "#shared/games/aelwyn/index.ts";
import { positionsOf } from "#test/fixtures/positions.ts";
import { openPosition, phasesOf } from "./decisions.ts";
import { fitFaults } from "./fit-faults.ts";
import { expect, expectAccessible } from "./kit.ts";
import { seededTable, test } from "./seeded-kit.ts";
import { followTheArrow, wordOnlyButtons } from "./unlettered.ts";

const options = optionsOf(
  aelwyn,
  aelwyn.presets.find(({ id }) => id === "gentle"),
);

test("a child who cannot read seals the tower in the gentle game, by following the arrow", async ({
  server,
  visitor,
}) => {
  const page = await visitor({ screen: "phone", locale: "fr-FR" });
  const table = await seededTable(server, aelwyn, { names: ["Zoé"], options });
  await table.open(page, 0);
  await followTheArrow(page);
  expect((await table.snapshot()).outcome.reason).toBe("sealed");
});

test("in every phase of the gentle game, the buttons have pictures and all fits a phone", async ({
  server,
  visitor,
}) => {
  const page = await visitor({ screen: "phone", locale: "fr-FR" });
  for (const position of await phasesOf(aelwyn, { options })) {
    await openPosition(server, page, aelwyn, position);
    await expect(page.locator("[data-pointed]"), position.kind).toBeVisible();
    expect(await wordOnlyButtons(page), position.kind).toEqual([]);
    expect(await fitFaults(page), position.kind).toEqual([]);
  }
});

test("no single tap gives up a white pillar", async ({ server, visitor }) => {
  const position = ["a", "b", "c"]
    .flatMap((seed) => [...positionsOf(aelwyn, seed, { options })])
    .find(({ moves }) => moves.filter(({ type }) => type === "sacrifice").length === 4);
  const page = await visitor({ screen: "phone" });
  const table = await openPosition(server, page, aelwyn, position);
  const pillar = page.locator(".ael-pillar.lit:not([data-pointed])").first();
  await expect(page.locator("[data-pointed]")).toBeVisible();
  const name = await pillar.getAttribute("data-pillar");
  const status = async () => (await table.snapshot()).view.white[name];
  await pillar.tap();
  await expect(page.locator("[data-pointed]")).toHaveText("No, go back");
  await expectAccessible(page);
  expect(await status()).not.toBe("fallen");
  await page.locator(".tt-sure").tap();
  await expect.poll(status).toBe("fallen");
});
