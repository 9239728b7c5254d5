import { harmone } from "#shared/games/harmone/index.ts";
import { Duel } from "#test/rules/harmone/duel.ts";
import { SMALL_SET } from "#test/rules/harmone/small-set.ts";
import { expect, expectAccessible } from "./kit.ts";
import { layoutFaults } from "./layout-faults.ts";
import { seededTable, test } from "./seeded-kit.ts";

const SIZES = [
  { width: 390, height: 844 },
  { width: 360, height: 640 },
  { width: 844, height: 390 },
  { width: 1280, height: 680 },
  { width: 1440, height: 900 },
];
/** Phoenix has the longest text of our set. */
const hand = ["phoenix", "fire-archer", "flare", "bonfire", "backfire", "meteor", "last-stand"];

test("the field, the hand and the longest card text are in sight together", async ({
  server,
  visitor,
}) => {
  const { state } = new Duel(
    { hand, field: { c5: "red-boar" } },
    { field: { c5: "nautilus" } },
    null,
  ).withFullDecks();
  const table = await seededTable(server, harmone, { names: ["Zoé", "Maximilien"], state });
  const page = await table.open(await visitor({ locale: "fr-FR" }), 0);
  await page.getByRole("button", { name: /^Phénix/ }).click();
  const hiddenHeight = (part) =>
    page.locator(part).evaluate((box) => box.scrollHeight - box.clientHeight);
  for (const size of SIZES) {
    await page.setViewportSize(size);
    for (const part of [".harmone-field", ".harmone-hand"]) {
      await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
    }
    expect(await hiddenHeight(".harmone-hand")).toBe(0);
    expect(await hiddenHeight(".harmone-reading > .words")).toBeLessThanOrEqual(1);
    expect(await layoutFaults(page)).toEqual([]);
  }
});

test("on a short phone, the chosen deck's sheet covers no starter deck", async ({ visitor }) => {
  const viewport = { width: 390, height: 664 };
  const page = await visitor({ screen: "phone", viewport, locale: "fr-FR" });
  await page.goto("/play/harmone");
  const last = await page.locator(".harmone-shelf > button").last().boundingBox();
  const sheet = await page.locator(".harmone-picker > .sheet").boundingBox();
  expect(last.y + last.height).toBeLessThanOrEqual(sheet.y);
});

test("in a fight, neither fighter's name is under the other", async ({ server, visitor }) => {
  const { state } = new Duel(
    { field: { b3: "magma-golem" } },
    { field: { b3: "electric-eel" } },
    null,
  ).withFullDecks();
  const table = await seededTable(server, harmone, { names: ["Zoé", "Max"], state });
  const page = await table.open(await visitor({ locale: "fr-FR" }), 0);
  const names = page.locator(".harmone-token .name");
  await expect(names).toHaveText(["Golem de magma", "Anguille électrique"]);
  const isOnTop = (name) => {
    name.style.pointerEvents = "auto";
    const { x, y, width, height } = name.getBoundingClientRect();
    const spots = [0.1, 0.5, 0.9].map((along) => [x + along * width, y + height / 2]);
    return spots.every((spot) => document.elementFromPoint(...spot) === name);
  };
  for (const size of SIZES) {
    await page.setViewportSize(size);
    for (const name of await names.all()) expect(await name.evaluate(isOnTop)).toBe(true);
    expect(await layoutFaults(page)).toEqual([]);
  }
});

for (const [kind, card, travelling] of [
  ["fighter", "cinder-fox", ".harmone-token"],
  ["strategy", "bonfire", ".harmone-overlay > [data-travels]"],
]) {
  test(`a ${kind} is in sight all the way from the hand`, async ({ server, visitor }) => {
    const field = kind === "strategy" ? { a1: "red-boar" } : {};
    const { state } = new Duel({ hand: [card], field }, {}, null).withFullDecks();
    const table = await seededTable(server, harmone, { names: ["Zoé", "Max"], state });
    const page = await table.open(await visitor({ screen: "phone", animation: "normal" }), 0);
    await page.locator(`.harmone-hand [data-id="${card}"]`).tap();
    const journey = await page.evaluate(async (selector) => {
      document.querySelector(".harmone-mark, .cast").click();
      while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
      const piece = document.querySelector(selector);
      const [trip] = piece.getAnimations();
      piece.style.pointerEvents = "auto";
      const hand = document.querySelector(".tt-held").getBoundingClientRect();
      return [0, 0.25, 0.5, 0.75].map((share) => {
        trip.currentTime = share * trip.effect.getTiming().duration;
        const { x, y, width, height } = piece.getBoundingClientRect();
        const top = document.elementFromPoint(x + width / 2, y + height / 2);
        return { seen: piece.contains(top), overHand: y + height / 2 > hand.top };
      });
    }, travelling);
    expect(journey[0].overHand).toBe(true);
    expect(journey.filter(({ seen }) => !seen)).toEqual([]);
  });
}

test("custom cards with no art differ, on a black clan as on a white one", async ({
  server,
  visitor,
}) => {
  for (const colour of ["#000000", "#ffffff"]) {
    const clans = Object.entries(SMALL_SET.clans).map(([id, clan]) => [id, { ...clan, colour }]);
    const set = { ...SMALL_SET, clans: Object.fromEntries(clans) };
    const held = ["pawn", "squire", "bolt", "shove", "dash"];
    const { state } = new Duel({ hand: held, field: { b2: "knight" } }, {}, set).withFullDecks();
    const table = await seededTable(server, harmone, { names: ["Zoé", "Max"], state });
    const page = await table.open(await visitor({ screen: "phone" }), 0);
    const sigils = page.locator(".harmone-hand .harmone-sigil");
    await expect(sigils.locator("text")).toHaveText(["F3", "F5", "Tr", "Tr", "Tr"]);
    const looks = await sigils.evaluateAll((all) =>
      all.map((sigil) => {
        const { backgroundImage } = getComputedStyle(sigil);
        return backgroundImage + getComputedStyle(sigil.firstChild).d;
      }),
    );
    expect(new Set(looks).size).toBe(held.length);
    await expectAccessible(page);
  }
});

test("pictures are drawn in a sandboxed frame, which has no origin", async ({
  server,
  visitor,
}) => {
  const { state } = new Duel({ field: { b2: "red-boar" } }, {}, null).withFullDecks();
  const { id } = await seededTable(server, harmone, { names: ["Zoé", "Max"], state });
  const page = await visitor();
  await page.setContent(
    `<iframe sandbox="allow-scripts" width="600" height="850" src="${server.origin}/embed/table/${id}"></iframe>`,
  );
  const picture = page.frameLocator("iframe").locator(".harmone-token use");
  await expect.poll(() => picture.evaluate((use) => use.getBBox().width)).toBeGreaterThan(0);
});

test("the rules page keeps its example field in its box, and draws its cards", async ({
  visitor,
}) => {
  const page = await visitor();
  await page.goto("/rules/harmone");
  const box = await page.locator(".harmone-example").boundingBox();
  const field = await page.locator(".harmone-field").boundingBox();
  expect(field.width).toBeLessThanOrEqual(box.width);
  expect(field.y).toBeGreaterThanOrEqual(box.y);
  const picture = page.locator(".harmone-grid .harmone-picture use").first();
  await expect.poll(() => picture.evaluate((use) => use.getBBox().width)).toBeGreaterThan(0);
});

test("a move can be made while the pictures have yet to come", async ({ server, visitor }) => {
  const { state } = new Duel({ hand: ["cinder-fox"] }, {}, null).withFullDecks();
  const table = await seededTable(server, harmone, { names: ["Zoé", "Max"], state });
  const page = await visitor({ screen: "phone" });
  let release = () => {};
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/*.js", async (route) => {
    const response = await route.fetch();
    if ((await response.text()).includes("harmone-cinder-fox-figure")) await held;
    await route.fulfill({ response });
  });
  await table.open(page, 0);
  await page.locator('.harmone-hand [data-id="cinder-fox"]').tap();
  await page.locator(".harmone-mark").first().tap();
  const picture = page.locator(".harmone-token use");
  const drawnWidth = () => picture.evaluate((use) => use.getBBox().width);
  expect(await drawnWidth()).toBe(0);
  release();
  await expect.poll(drawnWidth).toBeGreaterThan(0);
});
