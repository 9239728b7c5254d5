import { optionsOf } from "#shared/engine/presets.ts";
import { raid } from "#shared/games/raid/index.ts";
import { endingOf, expect } from "./kit.ts";
import { bossHpOf } from "./raid-driver.ts";
import { seededTable, test } from "./seeded-kit.ts";
import { followTheArrow, hideText } from "./unlettered.ts";

const options = optionsOf(
  raid,
  raid.presets.find(({ id }) => id === "gentle"),
);

test("a child who cannot read wins the gentle raid by following the arrow", async ({
  server,
  visitor,
}) => {
  const table = await seededTable(server, raid, { names: ["Zoé"], options });
  const page = await table.open(await visitor({ screen: "phone", locale: "fr-FR" }), 0);
  const met = new Set();
  await followTheArrow(page, async (pointed) => {
    const { type, pips } = await pointed.evaluate(
      (control) => ({
        type: control.dataset.move.split(" ")[0],
        pips: control.querySelectorAll(".tt-pips > i").length,
      }),
      null,
      { timeout: 2000 },
    );
    if (["pick", "attack", "retreat"].includes(type)) expect(pips).toBeGreaterThan(0);
    met.add(type);
    await pointed.tap({ timeout: 2000 });
  });
  expect([...met]).toEqual(expect.arrayContaining(["pick", "attack", "cheer"]));
  await expect(endingOf(page)).toBeVisible();
  expect(await bossHpOf(page)).toBe(0);
});

test("the tutorial begins with a tap on two pictures, under the arrow", async ({ visitor }) => {
  const page = await visitor({ screen: "phone" });
  await page.goto("/learn/raid");
  await hideText(page);
  const pointed = page.locator("[data-pointed]");
  await expect(pointed.locator(".tt-art")).toHaveCount(2);
  await pointed.tap();
  await expect(page.locator(".raid-ploys")).toBeVisible();
});
