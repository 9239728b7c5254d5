import { once } from "node:events";
import { createServer } from "node:http";
import { startAssetsAlone } from "#test/fixtures/assets-alone.ts";
import { PHONES } from "./fit-faults.ts";
import { expect, seatPlayers, switchLanguage, test } from "./kit.ts";

/** Opens a page, but keeps the app's script back until the function that it gives is called. */
async function openAsleep(page, path) {
  let wake = () => {};
  const woken = new Promise((resolve) => {
    wake = resolve;
  });
  await page.route(/\/assets\/(index|main)-[\w-]+\.js$/, (route) =>
    woken.then(() => route.continue()),
  );
  await page.goto(path, { waitUntil: "commit" });
  await page.waitForFunction(
    () =>
      document.readyState !== "loading" &&
      [...document.querySelectorAll('link[rel="stylesheet"]')].every(({ sheet }) => sheet),
  );
  return async () => {
    wake();
    await expect(page.locator("#app h1:not(.loading *)")).toBeVisible();
  };
}

const store = (page, name, value) =>
  page.addInitScript(
    ([key, text]) => localStorage.setItem(key, text),
    [`tablee.${name}`, JSON.stringify(value)],
  );

/** Where each heading, paragraph and control lies, and in what colour. */
const layoutOf = (page) =>
  page.evaluate(async () => {
    document.body.getBoundingClientRect();
    await Promise.all([...document.fonts].map((font) => font.status === "loading" && font.loaded));
    return [...document.querySelectorAll(".page :is(h1, h2, h3, p, a, button, label)")].map(
      (each) => {
        const { x, y, width, height } = each.getBoundingClientRect();
        return [each.tagName, x, y + scrollY, width, height, getComputedStyle(each).color].join();
      },
    );
  });

test("with no script, a phone goes from the home page to the rules, in its language", async ({
  visitor,
}) => {
  const page = await visitor({ screen: "phone", javaScriptEnabled: false });
  await page.goto("/", { waitUntil: "domcontentloaded" });
  await page.getByRole("link", { name: "Français" }).click();
  await page
    .getByRole("article", { name: "Harmone" })
    .getByRole("link", { name: "Règles" })
    .click();
  await expect(page).toHaveURL("/fr/rules/harmone");
  await expect(page.locator(".chapter p").first()).toBeVisible();
});

for (const [path, screen] of [
  ["/", "phone"],
  ["/de/rules/aelwyn", "phone"],
  ["/fr/raid", "phone"],
  ["/es/rules/harmone", "desktop"],
]) {
  test(`${path} comes alive in the dark theme, and nothing moves`, async ({ visitor }) => {
    const page = await visitor({ screen });
    await store(page, "theme", "dark");
    const wake = await openAsleep(page, path);
    await expect(page.locator("#still h1")).toBeVisible();
    await expect(page.locator("body")).toHaveCSS("background-color", "rgb(25, 21, 33)");
    await page.evaluate(() => {
      scrollTo(0, 200);
      window.frames_ = new Set();
      const look = () => {
        const shown = [...document.querySelectorAll("h1")].filter((each) =>
          each.checkVisibility({ visibilityProperty: true }),
        );
        window.frames_.add(`${shown.map((each) => each.textContent)} at ${scrollY}`);
        requestAnimationFrame(look);
      };
      look();
    });
    const [before, title] = [await layoutOf(page), await page.title()];
    await wake();
    expect(await layoutOf(page)).toEqual(before);
    await expect(page).toHaveTitle(title);
    expect(await page.evaluate(() => [...window.frames_])).toHaveLength(1);
  });
}

test("a tap that comes before the app shows that it waits, and then counts", async ({
  visitor,
}) => {
  const page = await visitor({ screen: "phone" });
  const wake = await openAsleep(page, "/");
  const lid = page.getByRole("button", { name: "Harmone" });
  await page.locator(".game-lid").first().tap({ force: true });
  await lid.tap({ force: true });
  await expect(page.locator("#still [aria-busy]")).toHaveAccessibleName("Harmone");
  await wake();
  await expect(page.getByRole("dialog")).toHaveAccessibleName("Harmone");
});

test("the German helper fits a phone, and a fold that was opened early stays open", async ({
  visitor,
}) => {
  const page = await visitor({ screen: "phone" });
  const wake = await openAsleep(page, "/de/raid");
  await page.locator("summary").tap();
  await expect(page.locator("#still details")).toHaveAttribute("open");
  await wake();
  await expect(page.locator("#app details")).toHaveAttribute("open");
  for (const viewport of PHONES) {
    await page.setViewportSize(viewport);
    const spill = (box) => box.scrollWidth - box.clientWidth;
    for (const box of ["html", ".raid-start-fields", ".raid-level-finder"])
      expect(await page.locator(box).evaluate(spill), box).toBe(0);
    // A fieldset's border runs through the middle of a legend that is not inside it.
    const top = async (part) => (await page.locator(`.raid-level-finder ${part}`).boundingBox()).y;
    expect(await top("legend")).toBeGreaterThan(await top(""));
  }
});

test("a page in another language than the reader's, or without their tables, is never shown", async ({
  server,
  visitor,
}) => {
  const french = await visitor();
  await store(french, "language", "fr");
  const player = await visitor();
  await seatPlayers(server, {
    game: "harmone",
    players: [{ page: player, name: "Zoé" }, "random"],
  });
  for (const page of [french, player]) {
    const wake = await openAsleep(page, "/");
    expect(await page.locator("h1").count()).toBe(0);
    await wake();
  }
  await expect(french.locator("h1")).toHaveText("Prenez une chaise.");
  await expect(player.locator(".table-list")).toBeVisible();
});

test("an address's language lasts for its tab, is not kept as the player's, and follows their choice", async ({
  visitor,
}) => {
  const page = await visitor();
  await page.goto("/de/");
  await expect(page.locator(".language-switch")).toHaveText("Deutsch");
  expect(await page.evaluate(() => localStorage.getItem("tablee.language"))).toBeNull();
  await page.locator('a[href="/new/harmone"]').click();
  await expect(page).toHaveURL("/new/harmone");
  await page.reload();
  await expect(page.locator(".language-switch")).toHaveText("Deutsch");
  await page.goto("/de/");
  await switchLanguage(page, "Français");
  await expect(page).toHaveURL("/fr/");
  await page.goto("/new/harmone");
  await expect(page.locator(".language-switch")).toHaveText("Français");
});

test("with the Worker spent, a raid starts on the helper's page and in a sandboxed frame", async ({
  visitor,
}) => {
  const site = await startAssetsAlone();
  const club = createServer((_, reply) =>
    reply
      .writeHead(200, { "Content-Type": "text/html", Connection: "close" })
      .end(
        `<iframe sandbox="allow-scripts" width="600" height="850" src="${site.origin}/embed/raid"></iframe>`,
      ),
  );
  await once(club.listen(0, "127.0.0.1"), "listening");
  try {
    const page = await visitor({ origin: site.origin });
    await page.goto("/raid");
    await page.getByRole("button", { name: "Start the raid" }).click();
    await expect(page.locator('.raid-helper[data-screen="fight"]')).toBeVisible();
    await page.goto(`http://localhost:${club.address().port}/`);
    const frame = page.frameLocator("iframe");
    await frame.getByRole("button", { name: "Start the raid" }).click();
    await expect(frame.locator('.raid-helper[data-screen="fight"]')).toBeVisible();
  } finally {
    club.close();
    await site.stop();
  }
});
