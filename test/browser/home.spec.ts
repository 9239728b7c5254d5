import { GAMES } from "#shared/games/registry.ts";
import {
  boardOf,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  test,
  violationsIn,
} from "./kit.ts";

test("a phone's first two screens show every game, also to someone who has tables", async ({
  visitor,
}) => {
  const page = await visitor({ screen: "phone", locale: "fr-FR" });
  for (const game of ["raid", "harmone"]) {
    await page.goto(`/play/${game}`);
    await expect(boardOf(page)).toBeVisible();
  }
  await page.goto("/");
  await expect(page.locator(".table-list li")).toHaveCount(2);
  await expect(page.getByRole("article")).toHaveCount(GAMES.size);
  const { y, height } = await page.getByRole("article").last().boundingBox();
  expect(y + height).toBeLessThanOrEqual(2 * page.viewportSize().height);
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);

  await page.getByRole("button", { name: "Harmone", exact: true }).tap();
  await expectAccessible(page);
  await page.getByRole("dialog").getByRole("link", { name: "Contre des robots" }).tap();
  await expect(boardOf(page)).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("button", { name: "Harmone", exact: true })).toBeEnabled();
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("the check of accessibility finds a button with no name", async ({ visitor }) => {
  const page = await visitor();
  await page.goto("/");
  await page.getByRole("main").evaluate((main) => main.append(document.createElement("button")));
  expect((await violationsIn(page)).map(({ id }) => id)).toContain("button-name");
});
