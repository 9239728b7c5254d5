import { expect, test } from "./kit.ts";

const messageIn = (page) => page.locator("#too-old");

/** Safari 15 and its like: they lack a feature, and cannot even parse the app. */
async function oldBrowser(visitor, locale) {
  const page = await visitor({ screen: "phone", locale });
  await page.addInitScript(() => {
    delete Array.prototype.toSorted;
    delete ShadowRoot.prototype.adoptedStyleSheets;
  });
  await page.route(/\/assets\/(?!first-).*\.js$/, (route) => route.abort());
  return page;
}

test("a browser that is too old is told so in its reader's language", async ({ visitor }) => {
  const page = await oldBrowser(visitor, "de-AT");
  await page.goto("/play/raid");
  await expect(messageIn(page)).toHaveText(/zu alt .* Safari\s16\.4, .* Firefox\s121\.$/);
  await page.evaluate(() => localStorage.setItem("tablee.language", '"fr"'));
  await page.reload();
  await expect(messageIn(page)).toContainText("trop ancien");

  // A visitor's `goto` would wait for the app to take the place of the rendered page.
  await page.evaluate(() => setTimeout(() => location.assign("/es/rules/raid")));
  await expect(messageIn(page)).toContainText("antiguo");
  await expect(messageIn(page)).toBeInViewport();
  await expect(page.locator("#still h1")).toBeVisible();
});

test("so is one that meets an embed", async ({ server, visitor }) => {
  const page = await oldBrowser(visitor, "it-IT");
  const body = `<script src="${server.origin}/embed.js"></script>
    <tablee-raid lang="es"></tablee-raid><tablee-table table="none"></tablee-table>`;
  await page.route("/club", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto("/club");
  await expect(messageIn(page.frameLocator("tablee-raid iframe"))).toContainText("antiguo");
  await expect(messageIn(page.frameLocator("tablee-table iframe"))).toContainText("too old");
});

test("one that could start the app but not lay it out gets the message alone", async ({
  visitor,
}) => {
  const page = await visitor();
  await page.goto("/privacy");
  await expect(page.locator("#app h1")).toBeVisible();
  await expect(messageIn(page)).toHaveCount(0);
  await page.addInitScript(() => {
    CSS.supports = (feature) => !feature.includes(":has");
  });
  await page.reload();
  await expect(messageIn(page)).toBeVisible();
  await expect(page.getByRole("heading")).toHaveCount(0);
});
