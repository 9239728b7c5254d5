import { raid } from "#shared/games/raid/index.ts";
import { Fight } from "#test/rules/raid/fight.ts";
import { endingOf, expect, expectAccessible, expectNoSidewaysScroll } from "./kit.ts";
import { handOf } from "./raid-driver.ts";
import { seededTable, test } from "./seeded-kit.ts";

const button = (page, name) => page.getByRole("button", { name });
const trickOf = (page) => page.locator(".raid-arena .raid-trick");

test("a phone finds the campaign, reads the trick, and fights alone with the starters", async ({
  visitor,
}) => {
  const page = await visitor({ screen: "phone", locale: "fr-FR" });
  await page.setViewportSize({ width: 390, height: 664 });
  await page.goto("/");
  await button(page, "Raid Pokémon").tap();
  await page.getByRole("dialog").getByRole("link", { name: "Campagne" }).tap();
  await expect(button(page, /^2 Claquepince/)).toBeDisabled();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await button(page, /^1 Roi Gloubi/).tap();
  await button(page, "En solo").tap();
  await expect(trickOf(page)).toContainText("la plus solide");
  await expect(handOf(page)).toBeInViewport({ ratio: 1 });
  await button(page, /^Escaillou.*Poussinet/).tap();
  await expect(button(page, /^Picotin.*Mulotricité/)).toBeVisible();
  await button(page, "Choisir deux cartes").tap();
  await expect(page.locator(".raid-offer")).toHaveCount(8);
});

test("a win is kept, and leads to the next Boss with its prizes", async ({ visitor, server }) => {
  const fight = new Fight({ boss: "gloopking", hosted: false });
  while (fight.state.round === 0) fight.play(fight.moves()[0]);
  const { state } = fight;
  state.boss.damage = state.boss.hp - 10;
  const table = await seededTable(server, raid, { names: ["Zoé"], state });
  const page = await table.open(await visitor({ name: "Zoé" }), 0);
  await button(handOf(page), /^Scree/).click();
  await expect(endingOf(page).getByRole("img", { name: "3 of 3 stars" })).toBeVisible();
  await expect(button(endingOf(page), "Tinscarab")).toBeVisible();
  await button(page, "Next Boss").click();
  await expect(trickOf(page)).toContainText("before each sweep");
  await expect(button(page, /^Tinscarab.*Puddlehop/)).toBeVisible();
  await page.goto("/raid/campaign");
  await expect(button(page, /^2 Clatterclaw/)).toHaveAttribute("aria-current", "step");
  await expect(page.getByRole("heading", { name: "Your creatures: 12 of 24" })).toBeVisible();
});

test("a host takes a Boss to a room, where the guest reads its trick too", async ({ visitor }) => {
  const [host, guest] = [await visitor({ name: "Zoé" }), await visitor({ name: "Tom" })];
  await host.goto("/raid/campaign");
  await button(host, /^1 Gloopking/).click();
  await button(host, "In a room").click();
  await button(host, "Come in").click();
  await guest.goto(await host.getByLabel("Link to this room").inputValue());
  await button(guest, "Come in").click();
  // The sheet counts its seats as it opens.
  await expect(host.locator(".room-score > li")).toHaveCount(2);
  await button(host, "Set it up").click();
  await expect(host.getByRole("checkbox", { name: "Tom" })).toBeChecked();
  await button(host, /^Play$/).click();
  for (const page of [host, guest]) {
    await expect(trickOf(page)).toContainText("which pair it will squash");
    await expect(page.locator(".raid-teams button")).toBeVisible();
  }
});
