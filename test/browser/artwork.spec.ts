import { expect, test } from "./kit.ts";

// Opening or closing a dialog restyles every element that is displayed, and a sheet has thousands.
test("a page holds the pictures that it draws, whole, and no others", async ({ visitor }) => {
  const page = await visitor({ screen: "phone" });
  await page.goto("/play/harmone");
  await expect(page.locator("#tt-drawings")).toHaveCSS("display", "none");
  const { used, held } = await page.evaluate(() => ({
    used: [...document.querySelectorAll('use[href^="#harmone"]')].map((use) => use.href.baseVal),
    held: [...document.querySelectorAll("defs > [id^=harmone]")].map(({ id }) => `#${id}`),
  }));
  expect(used).not.toEqual([]);
  expect(held.sort()).toEqual([...new Set(used)].sort());
});
