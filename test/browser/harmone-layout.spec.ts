import { harmone } from "#shared/games/harmone/index.ts";
import { Duel } from "#test/rules/harmone/duel.ts";
import { expect } from "./kit.ts";
import { layoutFaults } from "./layout-faults.ts";
import { seededTable, test } from "./seeded-kit.ts";

const SIZES = [
  { width: 390, height: 844 },
  { width: 360, height: 640 },
  { width: 844, height: 390 },
  { width: 1280, height: 680 },
  { width: 1440, height: 900 },
];
/** Phoenix has the longest text of our set. */
const hand = ["phoenix", "fire-archer", "flare", "bonfire", "backfire", "meteor", "last-stand"];

test("the field, the hand and the longest card text are in sight together", async ({
  server,
  visitor,
}) => {
  const { state } = new Duel(
    { hand, field: { c5: "red-boar" } },
    { field: { c5: "nautilus" } },
    null,
  ).withFullDecks();
  const table = await seededTable(server, harmone, { names: ["Zoé", "Maximilien"], state });
  const page = await table.open(await visitor({ locale: "fr-FR" }), 0);
  await page.getByRole("button", { name: /^Phénix/ }).click();
  const hiddenHeight = (part) =>
    page.locator(part).evaluate((box) => box.scrollHeight - box.clientHeight);
  for (const size of SIZES) {
    await page.setViewportSize(size);
    for (const part of [".harmone-field", ".harmone-hand"]) {
      await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
    }
    expect(await hiddenHeight(".harmone-hand")).toBe(0);
    expect(await hiddenHeight(".harmone-reading > .words")).toBeLessThanOrEqual(1);
    expect(await layoutFaults(page)).toEqual([]);
  }
});

test("on a short phone, the chosen deck's sheet covers no starter deck", async ({ visitor }) => {
  const viewport = { width: 390, height: 664 };
  const page = await visitor({ screen: "phone", viewport, locale: "fr-FR" });
  await page.goto("/play/harmone");
  const last = await page.locator(".harmone-shelf > button").last().boundingBox();
  const sheet = await page.locator(".harmone-picker > .sheet").boundingBox();
  expect(last.y + last.height).toBeLessThanOrEqual(sheet.y);
});
