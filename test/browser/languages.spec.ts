import {
  boardOf,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  seatPlayers,
  switchLanguage,
} from "./kit.ts";
import { test } from "./seeded-kit.ts";

test("readers of three languages share a raid, each with their own names and no other's words", async ({
  server,
  visitor,
}) => {
  const readers = [
    { locale: "es-MX", names: ["Brotín", "Thievul"] },
    { locale: "de-AT", names: ["Sprössel", "Gaunux"] },
    { locale: "fr-FR", names: ["Poussinet", "Roublenard"] },
  ];
  const players = [];
  for (const { locale } of readers) {
    const page = await visitor({ screen: "phone", locale });
    const fetched = new Set();
    page.on("request", (request) =>
      fetched.add(/words-[a-z-]+-(es|de|fr)-[\w-]{8}\.js/.exec(request.url())?.[1]),
    );
    players.push({ page, name: locale, fetched });
  }
  const table = await seatPlayers(server, { game: "raid", players });
  const { seats } = await table.snapshot(0);
  const move = { type: "pick", pair: 0, cards: ["sproutle", "thievul"] };
  await table.send(0, { type: "move", n: seats[0].n, move });
  for (const [seat, { page, fetched }] of players.entries()) {
    const { locale, names } = readers[seat];
    for (const name of names) await expect(boardOf(page)).toContainText(name);
    expect([...fetched].filter(Boolean)).toEqual([locale.slice(0, 2)]);
  }
});

test("the menu offers each language, and says which a model translated", async ({ visitor }) => {
  const page = await visitor({ screen: "phone" });
  await page.goto("/");
  await page.getByRole("button", { name: "English" }).click();
  await expect(page.locator(".language-menu button")).toContainText([
    /^Français\s*$/,
    /^English\s*$/,
    "Español Translated by an AI model",
    "Deutsch Translated by an AI model",
  ]);
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await switchLanguage(page, "Deutsch");
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
});

test("an embed takes a translation's code", async ({ visitor }) => {
  const page = await visitor();
  await page.goto("/embed/raid?lang=de");
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
  await expect(page.locator("#app")).toContainText("Kamalm");
});

test("German pages fit a phone of 320 px, under a header of one line", async ({ visitor }) => {
  const viewport = { width: 320, height: 568 };
  const page = await visitor({ screen: "phone", locale: "de-DE", viewport });
  const pages = {
    "/": "Setz dich dazu.",
    "/new/aelwyn": "Tisch eröffnen",
    "/raid": "Raid starten",
    "/raid/print": "Deck des Bosses",
    "/rules/quidditch": "Quidditch-Feinheiten",
  };
  for (const [path, text] of Object.entries(pages)) {
    await page.goto(path);
    await expect(page.locator("main")).toContainText(text);
    await page.evaluate(() => document.fonts.ready);
    await expectNoSidewaysScroll(page);
    await expect
      .poll(async () => (await page.locator(".page-header").boundingBox()).height)
      .toBeLessThan(80);
  }
  await expect(page.locator(".q-figure")).not.toBeInViewport({ ratio: 1 });
});
