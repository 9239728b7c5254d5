import { seeded } from "#shared/engine/chance.ts";
import { optionsOf } from "#shared/engine/presets.ts";
import { hogwarts } from "#shared/games/hogwarts/year/index.ts";
import { before, year } from "#test/rules/hogwarts/story.ts";
import { boardOf, expect, expectAccessible } from "./kit.ts";
import { seededTable, test } from "./seeded-kit.ts";
import { followTheArrow } from "./unlettered.ts";

const GENTLE = optionsOf(
  hogwarts,
  hogwarts.presets.find(({ id }) => id === "gentle"),
);
const chance = seeded("rival");
const names = ["Zoé", "Sam"];

test("a child who cannot read wins a gentle year by the arrow alone", async ({
  server,
  visitor,
}) => {
  test.slow();
  const page = await visitor({ screen: "phone" });
  const table = await seededTable(server, hogwarts, { names, options: GENTLE, seed: "gentle" });
  // Sam's moves are made by the rules' own bot, through the API.
  let playing = true;
  const rival = (async () => {
    while (playing) {
      const { moves, view, seats } = await table.snapshot(1);
      if (moves.length === 0) await page.waitForTimeout(30);
      else
        await table.send(1, {
          type: "move",
          n: seats[1].n,
          move: hogwarts.bot(view, "random", chance),
        });
    }
  })();
  await table.open(page, 0);
  const seen = new Set();
  await followTheArrow(page, async (pointed) => {
    if (await page.locator(".hw-fight .tt-health .tt-pips").first().isVisible()) seen.add("fight");
    if (await page.locator(".do-go[data-pointed]").isVisible()) seen.add("walk");
    await pointed.tap({ timeout: 2000 });
  }).finally(() => (playing = false));
  await rival;
  expect(seen).toEqual(new Set(["walk", "fight"]));
  expect((await table.snapshot()).view.teams[0].done).not.toEqual([]);
});

test("one tap neither gives up a mission nor gives away an object", async ({ server, visitor }) => {
  const page = await visitor({ screen: "phone" });
  const traders = [
    { sheet: "harry", objects: ["egg"] },
    { sheet: "ron", objects: ["key"] },
  ];
  const cases = [
    [before(1, { square: "clock-tower" }, GENTLE).land("great-hall"), 0, "End turn"],
    [
      year(traders, GENTLE)
        .land("two-hands")
        .play({ type: "offer", seat: 1, give: "egg", get: "key" }),
      1,
      "Accept",
    ],
  ];
  for (const [{ state }, seat, name] of cases) {
    const table = await seededTable(server, hogwarts, { names, state });
    await table.open(page, seat);
    const { seq } = await table.snapshot();
    await boardOf(page).getByRole("button", { name }).tap();
    const dialog = page.getByRole("dialog", { name: "Are you sure?" });
    await expect(dialog).toBeVisible();
    await expectAccessible(page);
    expect((await table.snapshot()).seq).toBe(seq);
    await dialog.getByRole("button", { name }).tap();
    await expect.poll(async () => (await table.snapshot()).seq).toBeGreaterThan(seq);
  }
});
