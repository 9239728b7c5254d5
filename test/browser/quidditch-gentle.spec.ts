import { optionsOf } from "#shared/engine/presets.ts";
import { GAMES } from "#shared/games/registry.ts";
import { positionsOf } from "#test/fixtures/positions.ts";
import { openPosition } from "./decisions.ts";
import { fitFaults } from "./fit-faults.ts";
import { expect } from "./kit.ts";
import { test } from "./seeded-kit.ts";
import { wordOnlyButtons } from "./unlettered.ts";

const year = GAMES.get("hogwarts");
const options = optionsOf(
  year,
  year.presets.find(({ id }) => id === "gentle"),
);

/** By the type of the move that a bot makes there, the first position of a match in a gentle year. */
function matchPositions() {
  const found = new Map();
  for (const seed of ["a", "b", "c", "d"]) {
    for (const position of positionsOf(year, seed, { options })) {
      const type = position.move.type === "match" && position.move.move.type;
      if (type && !found.has(type) && position.moves.length > Number(type === "rest"))
        found.set(type, position);
    }
  }
  return found;
}

test("in a gentle school year, a match has pictures on its buttons, an arrow, and fits a phone", async ({
  server,
  visitor,
}) => {
  const positions = matchPositions();
  expect([...positions.keys()]).toEqual(expect.arrayContaining(["fly", "pass", "shoot", "dash"]));
  const page = await visitor({ screen: "phone", locale: "fr-FR" });
  for (const [type, position] of positions) {
    await openPosition(server, page, year, position);
    await expect(page.locator(".q-match [data-pointed]"), type).toBeVisible();
    expect(await wordOnlyButtons(page), type).toEqual([]);
    expect(await fitFaults(page), type).toEqual([]);
  }

  const { view } = positions.get("shoot");
  await openPosition(server, page, year, positions.get("shoot"));
  await expect(page.locator(".q-dice .tt-pips > i")).toHaveCount(view.phase.match.actions);
  await page.locator(".do-rest").tap();
  await expect(page.locator("[data-pointed]")).toHaveText("Non, revenir");
});
