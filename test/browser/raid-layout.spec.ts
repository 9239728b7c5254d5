import { optionsOf } from "#shared/engine/presets.ts";
import { MIXED_TEAMS } from "#shared/games/raid/content/teams.ts";
import { raid } from "#shared/games/raid/index.ts";
import { Fight } from "#test/rules/raid/fight.ts";
import { PHONES, settled } from "./fit-faults.ts";
import { expect } from "./kit.ts";
import { seededTable, test } from "./seeded-kit.ts";

const { wall, storm, grove, relay } = MIXED_TEAMS;

async function open(server, page, team, ploy, seat = 0) {
  const fight = new Fight(optionsOf(raid), 2).pick(team, storm, grove, relay);
  const { state } = fight.ploy(ploy, null, { kind: "shell", pair: null });
  await (await seededTable(server, raid, { names: ["Zoé", "Léo"], state })).open(page, seat);
  await page.locator(".raid-ploys").waitFor();
  await page.evaluate(() => document.fonts.ready);
}

test("on a phone, a ploy's figures cover no name, and the Boss's attacks are named", async ({
  server,
  visitor,
}) => {
  const page = await visitor({ screen: "phone", locale: "fr-FR" });
  await open(server, page, wall, "sweep");
  const threatened = page.locator(".raid-piece:has(.raid-ploy-tag)");
  await expect(threatened).toHaveCount(4);
  for (const size of PHONES) {
    await page.setViewportSize(size);
    await expect(page.getByText("Pluie de Cendres")).toBeInViewport({ ratio: 1 });
    for (const piece of await threatened.all()) {
      const name = await piece.locator(".raid-piece-name").boundingBox();
      const tag = await piece.locator(".raid-ploy-tag").boundingBox();
      expect(tag.y).toBeGreaterThanOrEqual(name.y + name.height);
    }
  }
});

test("on a phone, the mats stay still as the turn comes to any ready-made card", async ({
  server,
  visitor,
}) => {
  const page = await visitor({ screen: "phone", locale: "fr-FR" });
  const topOfMats = async () => {
    await settled(page);
    return Math.round((await page.locator(".raid-mats").boundingBox()).y);
  };
  await open(server, page, wall, "spikes", 1);
  const waiting = await topOfMats();
  const moved = [];
  for (const team of Object.values(MIXED_TEAMS).flatMap((duo) => [duo, duo.toReversed()])) {
    await open(server, page, team, "spikes");
    const jump = waiting - (await topOfMats());
    if (jump !== 0) moved.push(`${team[0]}: ${jump} px`);
  }
  expect(moved).toEqual([]);
});
