import { range } from "#shared/engine/list.ts";
import { SQUARE_IDS, square } from "#shared/games/hogwarts/core/map.ts";
import { PUPIL_IDS } from "#shared/games/hogwarts/core/sheets.ts";
import { voldemort } from "#shared/games/hogwarts/voldemort/index.ts";
import { hogwarts } from "#shared/games/hogwarts/year/index.ts";
import { positionsOf } from "#test/fixtures/positions.ts";
import { ADULT, walking, year } from "#test/rules/hogwarts/story.ts";
import { middleOf } from "./gestures.ts";
import { expect, expectAccessible } from "./kit.ts";
import { seededTable, test } from "./seeded-kit.ts";

const NAMES = ["Zoé", "Maximilien", "Inès", "Léo", "Anne-Sophie", "Noé", "Camille", "Sacha"];

async function open(server, page, { state }) {
  const table = await seededTable(server, hogwarts, { names: NAMES.slice(0, state.seats), state });
  await table.open(page, 0);
  await page.locator(".hw-pawn").first().waitFor();
  await page.evaluate(() => document.fonts.ready);
  return table;
}

/** Runs in the page: the lines of writing that a pawn's disc or a banner lies on, as they are drawn. */
function hiddenNames() {
  const boxes = (selector) =>
    [...document.querySelectorAll(selector)].map((each) => each.getBoundingClientRect());
  return [...document.querySelectorAll(".hw-name tspan, .hw-caption")]
    .filter((line) => {
      const { left, right, top, bottom, height } = line.getBoundingClientRect();
      // A line's box is taller than its letters.
      const [high, low] = [top + height * 0.15, bottom - height * 0.1];
      const isUnder = ({ x, y, width }) => {
        const [middleX, middleY] = [x + width / 2, y + width / 2];
        const across = Math.max(left - middleX, 0, middleX - right);
        return Math.hypot(across, Math.max(high - middleY, 0, middleY - low)) < width / 2;
      };
      const crosses = (box) =>
        box.left < right && box.right > left && box.top < low && box.bottom > high;
      return boxes(".hw-pawn").some(isUnder) || boxes(".hw-banner").some(crosses);
    })
    .map((line) => line.textContent);
}

for (const locale of ["fr-FR", "en-GB"]) {
  test(`no pawn hides a name on any square, in ${locale}`, async ({ server, visitor }) => {
    const page = await visitor({ locale });
    const rounds = Math.ceil(SQUARE_IDS.length / PUPIL_IDS.length);
    for (let round = 0; round < rounds; round++) {
      const pupils = PUPIL_IDS.map((sheet, seat) => ({
        sheet,
        square: SQUARE_IDS[(round + seat * rounds) % SQUARE_IDS.length],
      }));
      await open(server, page, year(pupils));
      expect(await page.evaluate(hiddenNames)).toEqual([]);
    }
  });
}

/** Runs in the page. */
function isInFrame(pawn) {
  const [inner, outer] = [pawn, pawn.closest(".hw-map")].map((each) =>
    each.getBoundingClientRect(),
  );
  return (
    inner.left >= outer.left &&
    inner.right <= outer.right &&
    inner.top >= outer.top &&
    inner.bottom <= outer.bottom
  );
}

test("a phone is told what it lacks, and shown a far mission with its own pawn", async ({
  server,
  visitor,
}) => {
  const page = await visitor({ screen: "phone" });
  const hero = {
    sheet: "harry",
    square: "honeydukes",
    missions: [16],
    objects: ["deluminator"],
    hand: ["dittany"],
    floo: 0,
    life: 1,
  };
  await open(server, page, year([hero, "ron"], ADULT));
  await expect(page.locator(".hw-reminder")).toContainText("You need Floo powder. Action cards");
  await page.locator(".y-match").tap();
  await expect(page.locator(".toast")).toContainText("without a Quidditch match");
  await page.locator(".y-mission").tap();
  await expect(page.locator(".y-remedy")).toHaveText([/Floo powder/, /short of life/]);
  await expectAccessible(page);
  await page.getByRole("button", { name: "Show on the map" }).tap();
  await expect(page.locator('.hw-pin[data-square="grimmauld"]')).toBeInViewport({ ratio: 1 });
  await expect(page.locator('.hw-pin[data-square="honeydukes"] .hw-portrait')).toBeVisible();
  await expect.poll(() => page.locator(".active > .hw-pawn").evaluate(isInFrame)).toBe(true);
});

test("among many lit squares, the one that serves a mission is starred and comes first", async ({
  server,
  visitor,
}) => {
  const page = await visitor({ screen: "phone" });
  const hero = {
    sheet: "harry",
    square: "stair-tower",
    missions: [5],
    objects: ["sword", "mirror"],
  };
  await open(server, page, year([hero, "ron"]).dice(6, 6));
  expect(await page.locator(".hw-lit").count()).toBeGreaterThan(40);
  await expect(page.locator(".hw-lit.serves")).toHaveAccessibleName(
    "Chamber of Secrets, Serves mission 5",
  );
  await page.locator(".do-next").tap();
  await expect(page.locator(".hw-lit.serves")).toHaveAttribute("aria-pressed", "true");
});

/** Another seat ends its turn far away. The viewer's pawn must be in the frame as soon as Roll is. */
async function expectFramedAtTheRoll(page, table, { mover, move, pawn }) {
  const own = page.locator(`[data-travels="${pawn}"] > .hw-pawn`);
  await expect.poll(() => own.evaluate(isInFrame)).toBe(false);
  // Two frames after Roll appears, the map is stopped wherever it has got to.
  await page.evaluate(() => {
    const watch = async () => {
      while (!document.querySelector(".do-roll")) await new Promise(requestAnimationFrame);
      for (const _frame of [1, 2]) await new Promise(requestAnimationFrame);
      const paper = document.querySelector(".hw-paper");
      const still = paper.cloneNode(true);
      still.style.transform = getComputedStyle(paper).transform;
      still.id = "still";
      paper.after(still);
    };
    watch();
  });
  const { n } = (await table.snapshot(mover)).seats[mover];
  await table.send(mover, { type: "move", n, move });
  expect(await page.locator("#still").locator(own).evaluate(isInFrame)).toBe(true);
}

const MOVING = { screen: "phone", animation: "normal" };

test("in the year, the map is on your own pawn by the time that you can roll", async ({
  server,
  visitor,
}) => {
  const page = await visitor(MOVING);
  const story = year([
    { sheet: "harry", square: "pitch" },
    { sheet: "ron", square: "clock-tower", floo: 0 },
  ]);
  story.state.turn = 1;
  const table = await open(server, page, story.dice(1, 3));
  await expectFramedAtTheRoll(page, table, {
    mover: 1,
    move: walking(["8.5", "gryffindor-tower"]),
    pawn: "seat 0",
  });
});

test("in Voldemort, the map is on your own pawn by the time that you can roll", async ({
  server,
  visitor,
}) => {
  const page = await visitor(MOVING);
  const positions = positionsOf(voldemort, "camera", { seats: 2 });
  const { state, seat, move } = [...positions].find(({ state, after }) => {
    if (state.phase.type !== "walk" || after.phase.type !== "start") return false;
    const [pettigrew, harry] = after.pawns;
    const apart = Math.abs(square(pettigrew.square).x - square(harry.square).x);
    return after.phase.pawn === "harry" && !harry.pinned && apart > 9;
  });
  const table = await seededTable(server, voldemort, { names: ["Tom", "Ana"], state });
  await table.open(page, 1 - seat);
  await expectFramedAtTheRoll(page, table, { mover: seat, move, pawn: "harry" });
});

const ZOOMS = {
  desktop: async (page, { x, y }) => {
    await page.mouse.move(x, y);
    for (const _ of range(3)) await page.mouse.wheel(0, -100);
  },
  phone: async (page, { x, y }) => {
    const session = await page.context().newCDPSession(page);
    const touch = (type, gap) =>
      session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: gap ? [-1, 1].map((side, id) => ({ x: x + side * gap, y, id })) : [],
      });
    await touch("touchStart", 50);
    for (const step of range(12)) await touch("touchMove", 54 + 4 * step);
    await touch("touchEnd");
  },
};

for (const [screen, zoom] of Object.entries(ZOOMS)) {
  test(`on a ${screen}, the map zooms round the point that is held`, async ({
    server,
    visitor,
  }) => {
    const page = await visitor({ screen });
    await open(server, page, year([{ sheet: "harry", square: "stair-tower" }, "ron"], ADULT));
    const pawn = page.locator(".active > .hw-pawn");
    await expect.poll(() => pawn.evaluate(isInFrame)).toBe(true);
    await page.waitForTimeout(600);
    const [from, before] = [await middleOf(pawn), await pawn.boundingBox()];
    await zoom(page, from);
    await expect
      .poll(async () => (await pawn.boundingBox()).width)
      .toBeGreaterThan(1.2 * before.width);
    const to = await middleOf(pawn);
    expect(Math.hypot(to.x - from.x, to.y - from.y)).toBeLessThan(25);
  });
}
