import { readdirSync, readFileSync } from "node:fs";
import { startAlphabetSite } from "#test/fixtures/alphabet/site.ts";
import { settled } from "./fit-faults.ts";
import { doubleTap, drag, longPress, middleOf, tapQuickly, translatePage } from "./gestures.ts";
import { savedRows } from "./hint-driver.ts";
import {
  test as base,
  boardOf,
  endingOf,
  expect,
  expectAccessible,
  statusOf,
  switchLanguage,
} from "./kit.ts";

// The guide's example game, which has nothing but the kit to stand on.

const test = base.extend({
  server: [
    async ({ serverEnv: _unused }, use) => {
      const site = await startAlphabetSite();
      await use(site);
      await site.stop();
    },
    { scope: "worker" },
  ],
});

const button = (page, name) => page.getByRole("button", { name, exact: true });
const litCard = (page) => page.locator(".tt-hand .lit").first();
const pile = (page) => button(page, "Lay it here");
const played = async (page) =>
  (await savedRows(page)).filter(({ entry }) => entry.action.by === "human").length;

async function open(visitor, options) {
  const page = await visitor({ name: "Zoé", ...options });
  await page.goto("/play/alphabet");
  await expect(litCard(page)).toBeVisible();
  return page;
}

/** Plays to the end, and sees that each gesture is one move. */
async function playOut(page, lay, draw) {
  for (let moves = 1; ; moves++) {
    await expect(button(page, "Draw").or(endingOf(page))).toBeVisible();
    if (await endingOf(page).isVisible()) return;
    await ((await litCard(page).isVisible()) ? lay() : draw());
    await expect.poll(() => played(page)).toBe(moves);
  }
}

test("its whole client is under 300 lines, with its words", () => {
  const folder = "test/fixtures/alphabet/client";
  const files = readdirSync(folder, { recursive: true }).filter((file) => file.includes("."));
  const lines = files.flatMap((file) =>
    readFileSync(`${folder}/${file}`, "utf8").trimEnd().split("\n"),
  );
  expect(lines.length).toBeLessThan(300);
});

test("it is played by tap, and a double tap is one tap", async ({ visitor }) => {
  const page = await open(visitor, { screen: "phone", doubleTaps: "quick" });
  await expectAccessible(page);
  const pause = () => page.waitForTimeout(200);
  const lay = async () => {
    await doubleTap(litCard(page));
    await doubleTap(pile(page));
  };
  await playOut(page, lay, () => doubleTap(button(page, "Draw")).then(pause));
});

for (const screen of ["phone", "desktop"]) {
  test(`it is played by drag on a ${screen}`, async ({ visitor }) => {
    const page = await open(visitor, { screen });
    const touch = screen === "phone";
    await drag(litCard(page), statusOf(page), { touch });
    await expect(page.locator(".tt-hand .tt-card").first()).toHaveCSS("transform", "none");
    expect(await played(page)).toBe(0);
    const lay = () => drag(litCard(page), pile(page), { touch });
    await playOut(page, lay, () => button(page, "Draw").click());
  });
}

test("it is played by keyboard, which is led to each next step", async ({ visitor }) => {
  const page = await open(visitor);
  const { keyboard } = page;
  await litCard(page).focus();
  await keyboard.press("ArrowRight");
  await expect(page.locator(".tt-hand .lit").nth(1)).toBeFocused();
  await keyboard.press("Enter");
  await expect(pile(page)).toBeFocused();
  await keyboard.press("Escape");
  await expect(pile(page)).toBeHidden();
  await keyboard.press("ArrowLeft");
  const lay = async () => {
    await expect(litCard(page)).toBeFocused();
    await keyboard.press("Enter");
    await keyboard.press("Enter");
  };
  const draw = async () => {
    await expect(button(page, "Draw")).toBeFocused();
    await keyboard.press("Enter");
  };
  await playOut(page, lay, draw);
});

test("a quick tap counts if it is elsewhere, or follows a pause", async ({ visitor }) => {
  const page = await open(visitor, { screen: "phone", doubleTaps: "quick" });
  const card = await middleOf(litCard(page));
  await tapQuickly(page, [card, card], 350);
  await expect(litCard(page)).toHaveAttribute("aria-pressed", "false");
  await tapQuickly(page, [card, await middleOf(page.locator(".pile"))], 80);
  await expect.poll(() => played(page)).toBe(1);
});

test("any card can be enlarged: by a long press, a right click or its lens", async ({
  visitor,
}) => {
  const page = await open(visitor, { screen: "phone" });
  const large = page.locator(".tt-large");
  const letter = await litCard(page).textContent();
  const ways = [
    () => longPress(litCard(page), large),
    () => litCard(page).click({ button: "right" }),
    () =>
      litCard(page)
        .tap()
        .then(() => button(page, `Enlarge: ${letter}`).tap()),
  ];
  for (const enlarge of ways) {
    await expect(litCard(page)).toHaveAttribute("aria-pressed", "false");
    await enlarge();
    await expect(large).toHaveText(letter);
    expect((await large.boundingBox()).width).toBeGreaterThan(250);
    await button(page, "Close").tap();
  }
});

test("a card travels from the hand to the pile, by its transform alone", async ({ visitor }) => {
  const page = await open(visitor, { animation: "normal" });
  await page.evaluate(() => {
    const { animate } = Element.prototype;
    window.journeys = [];
    Element.prototype.animate = function (frames, timing) {
      const journey = animate.call(this, frames, timing);
      const { x, y, width, height } = this.getBoundingClientRect();
      const start = { x: x + width / 2, y: y + height / 2 };
      window.journeys.push({ text: this.textContent, start, moves: Object.keys(frames[0]) });
      return journey;
    };
  });
  const letter = await litCard(page).textContent();
  await litCard(page).click();
  await settled(page);
  const from = await middleOf(page.locator(".tt-hand .tt-card").first());
  await pile(page).click();
  const [journey] = await page.evaluate(() => window.journeys);
  expect(journey).toEqual({
    text: letter,
    start: { x: expect.closeTo(from.x, 0), y: expect.closeTo(from.y, 0) },
    moves: ["transform", "offset"],
  });
});

test("the page stays true under the browser's translation, and names stay", async ({ visitor }) => {
  const page = await open(visitor);
  await translatePage(page);
  await expect(statusOf(page)).toHaveText("LAY A LETTER.");
  const letter = await litCard(page).textContent();
  await litCard(page).click();
  await pile(page).click();
  await expect(page.locator(".player-panel").first()).toHaveText("2");
  await expect(page.locator(".log p").first()).toHaveText(`Zoé LAYS ${letter}.`);
  await button(page, "Draw").or(button(page, "DRAW")).click();
  await expect(page.locator(".player-panel").first()).toHaveText("3");
  await expect(page.locator(".player-name strong")).toHaveText(["Zoé", "Turbo"]);
});

test("a shared device opens under cover, shows each their result, and names them", async ({
  visitor,
}) => {
  const page = await visitor({ screen: "phone", name: "Zoé" });
  await page.goto("/new/alphabet");
  await page.getByText("On this device").tap();
  await page.getByText("A person").tap();
  await page.getByRole("textbox").last().fill("Max");
  await button(page, "Start the game").tap();
  await button(page, "I am Zoé").tap();
  await button(page, "Draw").tap();
  await expect(page.locator(".tt-hand .tt-card")).toHaveCount(4);
  await button(page, "Over to Max").tap();
  await expect(boardOf(page)).toBeHidden();
  await button(page, "I am Max").tap();
  await button(page, "Draw").tap();
  await expect(button(page, "Over to Zoé")).toBeVisible();

  await page.addInitScript(() => {
    const watch = () => (window.shown ||= document.querySelector(".board") !== null);
    new MutationObserver(watch).observe(document, { childList: true, subtree: true });
  });
  await page.reload();
  await expect(button(page, "I am Zoé")).toBeVisible();
  expect(await page.evaluate(() => window.shown)).toBe(false);
  await button(page, "I am Zoé").tap();
  await button(page, "Menu").tap();
  await button(page, "Resign").tap();
  await button(page, "Zoé resigns").tap();
  await expect(endingOf(page).getByRole("heading", { level: 2 })).toHaveText("Max wins");
});

test("a French reader fetches no English, and can change language", async ({ visitor }) => {
  const page = await visitor({ locale: "fr-FR" });
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await page.goto("/learn/alphabet");
  await expect(statusOf(page)).toHaveText("Posez une lettre.");
  const languages = fetched.flatMap((url) => /words-[a-z-]+-(en|fr)-/.exec(url)?.[1] ?? []);
  expect([...new Set(languages)]).toEqual(["fr"]);
  await page.goto("/rules/alphabet");
  await switchLanguage(page, "English");
  await expect(page.getByText("Lay a letter that comes after")).toBeVisible();
});
