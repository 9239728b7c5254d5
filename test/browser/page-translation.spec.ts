import { translatePage } from "./gestures.ts";
import { playHint } from "./hint-driver.ts";
import { expect, test } from "./kit.ts";

test("the Boss's HP stay true under the browser's translation, and its name stays", async ({
  visitor,
}) => {
  const page = await visitor();
  await page.goto("/play/raid");
  const health = page.locator(".raid-health");
  const name = await page.locator(".raid-boss-bar h2 > span").textContent();
  await playHint(page);
  await translatePage(page);
  await expect(page.locator(".raid-boss-bar small")).toHaveText(/^LEVEL/);
  const seen = new Set();
  while (seen.size < 3) {
    await page
      .locator(".raid-line.attack:not([aria-disabled]), .raid-deck, .raid-on-mat > .lit")
      .first()
      .click();
    await expect(page.locator(".status-bar.your-turn")).toBeVisible();
    const left = await health.getAttribute("aria-valuenow");
    await expect(health).toHaveText(new RegExp(`^${left} /`));
    seen.add(left);
  }
  await expect(page.locator(".raid-boss-bar h2 > span")).toHaveText(name);
});
