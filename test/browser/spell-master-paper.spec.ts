import { spellMaster } from "#shared/games/spell-master/index.ts";
import { positionsOf } from "#test/fixtures/positions.ts";
import { openPosition } from "./decisions.ts";
import { fitFaults } from "./fit-faults.ts";
import { expect } from "./kit.ts";
import { test } from "./seeded-kit.ts";

function paperOf(trial) {
  const isDue = ({ view: { phase }, moves }) =>
    trial === "duel"
      ? moves[0].type === "declare"
      : phase.trial === trial && phase.stage === "answer";
  return ["a", "b", "c"].flatMap((seed) => [...positionsOf(spellMaster, seed)]).find(isDue);
}

for (const trial of ["theory", "practical", "duel"]) {
  test(`every question of a ${trial} paper fits a phone`, async ({ server, visitor }) => {
    const page = await visitor({ screen: "phone", locale: "fr-FR" });
    await openPosition(server, page, spellMaster, paperOf(trial));
    const tabs = await page.locator(".sm-tabs button").all();
    expect(tabs.length).toBeGreaterThanOrEqual(3);
    for (const tab of tabs) {
      await tab.tap();
      expect(await fitFaults(page), await tab.textContent()).toEqual([]);
    }
  });
}

test("a half-written paper outlasts a reload, and is not carried to another table", async ({
  server,
  visitor,
}) => {
  const page = await visitor({ screen: "phone" });
  const position = paperOf("theory");
  await openPosition(server, page, spellMaster, position);
  const tab = (name) => page.locator(".sm-tabs").getByRole("button", { name });
  await page.locator(".sm-quill").fill("Lumos");
  await tab("Type").tap();
  await page.getByRole("button", { name: "Charm" }).tap();
  await page.reload();
  await expect(tab("Definition")).toHaveAttribute("aria-current", "step");
  await tab("Type").tap();
  await expect(page.getByRole("button", { name: "Charm" })).toHaveAttribute("aria-pressed", "true");
  await tab("Formula").tap();
  await expect(page.locator(".sm-quill")).toHaveValue("Lumos");

  await openPosition(server, page, spellMaster, position);
  await expect(page.locator(".sm-quill")).toHaveValue("");
});
