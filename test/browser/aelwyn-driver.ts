import { endingOf, expect } from "./kit.ts";

/** What to tap, the most wanted first. Heading for the chest keeps a game short. */
const WANTED = [
  ".ael-muster > .lit",
  ".tt-actions > .primary",
  '.ael-hexagon.lit[data-hex="18"]',
  ".ael-hexagon.lit",
  ".ael-pillar.lit",
  ".ael-sheet.lit",
];

export const choicesOf = (page) => page.locator(WANTED.join(", "));

/** Makes one move by tapping, or the first half of one, and says whether there was one to make. */
export async function playStep(page) {
  const wanted = await page.evaluate(
    (all) => all.find((each) => document.querySelector(each)),
    WANTED,
  );
  if (wanted) await page.locator(wanted).first().click();
  return wanted !== undefined;
}

/** Plays a table of people to its end. `before(page, view)` is called ahead of each move. */
export async function playToTheEnd(table, pages, before = async (_page, _view) => {}) {
  for (let snapshot = await table.snapshot(); !snapshot.outcome; ) {
    const { seq, actors, view } = snapshot;
    const page = pages[actors[0]];
    await expect(choicesOf(page).first()).toBeVisible();
    await before(page, view);
    await playStep(page);
    if (view.phase.type === "carry") await page.locator(".ael-hexagon.lit").first().click();
    await expect
      .poll(
        async () => {
          snapshot = await table.snapshot();
          return snapshot.seq;
        },
        { intervals: [10] },
      )
      .toBeGreaterThan(seq);
  }
  for (const page of pages) await expect(endingOf(page)).toBeVisible();
}
