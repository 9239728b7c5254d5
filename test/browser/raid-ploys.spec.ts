import { optionsOf } from "#shared/engine/presets.ts";
import { MIXED_TEAMS } from "#shared/games/raid/content/teams.ts";
import { raid } from "#shared/games/raid/index.ts";
import { Fight } from "#test/rules/raid/fight.ts";
import { followHint } from "./hint-driver.ts";
import { endingOf, expect, expectAccessible, expectNoSidewaysScroll } from "./kit.ts";
import { handOf, matOf, nextControl, playRaidUntil, retreatOf } from "./raid-driver.ts";
import { seededTable, test } from "./seeded-kit.ts";

const button = (page, name) => page.getByRole("button", { name });
const PHONE = { width: 390, height: 664 };

async function facing(server, page, kind, pair = null) {
  const { wall, storm, grove, relay } = MIXED_TEAMS;
  const fight = new Fight(optionsOf(raid)).pick(wall, storm, grove, relay);
  const { state } = fight.ploy(kind, pair, { kind: "sweep", pair: null });
  await (await seededTable(server, raid, { names: ["Zoé"], state })).open(page, 0);
}

test("a phone plays the first preset to its end, with the ploy and its hand in sight", async ({
  visitor,
}) => {
  const page = await visitor({ screen: "phone", locale: "fr-FR" });
  await page.setViewportSize(PHONE);
  await page.goto("/play/raid");
  await expect(handOf(page)).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await button(page, /^Tortubastion.*Lucifée/).tap();
  const tapNext = async () => {
    const control = await nextControl(page);
    if (!control) return endingOf(page).isVisible();
    await expect(page.locator(".raid-ploys")).toBeInViewport({ ratio: 1 });
    await expect(handOf(page)).toBeInViewport({ ratio: 1 });
    await control.tap();
    return false;
  };
  await expect.poll(tapNext, { intervals: [20], timeout: 300_000 }).toBe(true);
  await expect(endingOf(page)).toContainText("Cendragon");
  await expectNoSidewaysScroll(page);
});

test("a desktop follows hints, which light their control, and plays the first preset to its end", async ({
  visitor,
}) => {
  const page = await visitor();
  await page.goto("/play/raid");
  for (let hints = 0; hints < 4; hints++) {
    await expect(handOf(page).and(page.locator("[aria-busy=false]"))).toBeVisible();
    await followHint(page);
  }
  await playRaidUntil([page], endingOf(page));
  await expect(endingOf(page)).toContainText("Cindrake · Level 2");
});

test("the board shows whom the Boss aims at, and what each answer leaves", async ({
  server,
  visitor,
}) => {
  const page = await visitor({ screen: "phone" });
  await facing(server, page, "aim", 0);
  await expect(button(page, /^Taking aim/)).toContainText("100 to pair 1’s Active Pokémon");
  await expect(button(matOf(page, 1), /Bastortoise.*about to take 90/)).toContainText("−90");
  await expect(button(page, /^Portcullis/)).toContainText("190 HP left");
  await expect(button(page, /^Battering Ram/)).toContainText("140 HP left");
  await retreatOf(page).tap();
  await expect(button(matOf(page, 1), /Glimmerfly/)).toContainText("KO!");
  await expectAccessible(page);
  await button(page, /^Taking aim/).tap();
  await expect(page.getByRole("dialog")).toContainText(/Guard, or bring in.*Next roundSweep/);
  await expectAccessible(page);
});

for (const path of ["/raid", "/embed/raid"]) {
  test(`${path} plays the first preset's Boss by the rulebook, with twins and no ploy`, async ({
    visitor,
  }) => {
    const page = await visitor();
    await page.goto(`${path}?boss=cindrake&mode=full`);
    await button(page, "Start the raid").waitFor();
    await expect(page.getByText(/house rule|Mixed teams/)).toHaveCount(0);
    await button(page, "Start the raid").click();
    for (let pair = 0; pair < 4; pair++) await button(page, "2 × Drednaw").click();
    await expect(page.getByText("Here comes Cindrake, with 2700 HP!")).toBeVisible();
    await expect(page.locator(".raid-ploys, .raid-ploy-tag")).toHaveCount(0);
    await button(page, "Rules").click();
    await expect(page.getByRole("dialog")).toContainText("The players’ turn");
    await expect(page.getByRole("dialog")).not.toContainText(/ploy|house rule/);
  });
}

test("a wind-up threatens every pair, counts down, and is broken", async ({ server, visitor }) => {
  const page = await visitor();
  await facing(server, page, "windUp");
  const threats = page.locator(".raid-mats .raid-ploy-tag");
  await expect(threats).toHaveCount(4);
  await button(page, /^Battering Ram/).click();
  await expect(page.locator(".raid-ploy-meter")).toHaveText("300 to go");
  await button(page, /^Short Circuit/).click();
  await button(page, /^Antlers/).click();
  await button(page, /^Iron Horn/).click();
  await expect(page.getByRole("region", { name: "Log" })).toContainText("its wind-up is broken");
});
