import { optionsOf } from "#shared/engine/presets.ts";
import { hogwarts } from "#shared/games/hogwarts/year/index.ts";
import { casting, year } from "#test/rules/hogwarts/story.ts";
import { followHint } from "./hint-driver.ts";
import { playAtSchool } from "./hogwarts-driver.ts";
import { byMouse, byTouch } from "./hogwarts-hands.ts";
import { expect, expectAccessible } from "./kit.ts";
import { seededTable, test } from "./seeded-kit.ts";

const STANDARD = optionsOf(hogwarts);
const ADULT = { ...STANDARD, mode: "adult" };

/** Zoé on a desktop in English and Sam on a phone in French, where a story has left them. */
async function twoPlayers(server, visitor, { state }) {
  const table = await seededTable(server, hogwarts, { names: ["Zoé", "Sam"], state });
  const pages = [
    await table.open(await visitor(), 0),
    await table.open(await visitor({ screen: "phone", locale: "fr-FR" }), 1),
  ];
  const play = async (seat, move) => {
    const before = await table.snapshot(seat);
    await playAtSchool(pages[seat], before, move, [byMouse, byTouch][seat]);
    await expect.poll(async () => (await table.snapshot()).seq).toBeGreaterThan(before.seq);
    return (await table.snapshot()).view;
  };
  return { pages, play };
}

test("a defender answers an attack with a shield", async ({ server, visitor }) => {
  const ron = { sheet: "ron", square: "owlery", setOut: true, hand: ["protego"] };
  const story = year(["hermione", ron], ADULT).land("owlery").attack(3, 4, 5, 1);
  const { pages, play } = await twoPlayers(server, visitor, story);
  await expect(pages[1].getByRole("button", { name: "Encaisser le coup" })).toBeVisible();
  await expect(pages[0].locator(".do-endure")).toHaveCount(0);
  await expectAccessible(pages[1]);
  expect((await play(1, casting("protego"))).pupils[1].life).toBe(8);
  await expect(pages[1].locator(".do-attack")).toBeVisible();
});

test("the player to the right picks the Death Eater", async ({ server, visitor }) => {
  const story = year(["hermione", "ron"], ADULT)
    .guard("owlery", "lucius")
    .guard("bell-tower", "dolohov")
    .land("owlery");
  const { pages, play } = await twoPlayers(server, visitor, story);
  await expect(pages[1].locator(".hw-cloth")).toContainText("Quel Mangemort envoyez-vous");
  await expectAccessible(pages[1]);
  await play(1, { type: "pick", sheet: "dolohov" });
  await expect(pages[0].locator(".hw-fight")).toContainText("Dolohov");
});

test("both players line up for a match within the year", async ({ server, visitor }) => {
  const story = year(["harry", "ron"], STANDARD).land("pitch").play({ type: "challenge", seat: 1 });
  const { pages } = await twoPlayers(server, visitor, story);
  for (const page of pages) await page.locator(".do-lineUp").click();
  await expect(pages[1].locator(".do-lineUp")).toHaveCount(0);
  await expect(pages[1].locator(".q-match")).toBeVisible();
});

test("hints give a reason and a light through a year's first turns", async ({ visitor }) => {
  const page = await visitor({ screen: "phone" });
  await page.goto("/play/hogwarts");
  for (let decisions = 0; decisions < 20; decisions++) await followHint(page);
});
