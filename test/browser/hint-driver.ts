import { expect } from "@playwright/test";

/** The rows that IndexedDB holds for the game in this page. */
export function savedRows(page) {
  return page.evaluate(async () => {
    const id = location.pathname.split("/").pop();
    const opening = indexedDB.open("tablee");
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    const rows = opening.result.transaction("rows").objectStore("rows");
    const reading = rows.getAll(IDBKeyRange.bound([id, 0], [id, Infinity]));
    await new Promise((resolve) => reading.addEventListener("success", resolve));
    return reading.result;
  });
}

const movesPlayed = async (page) =>
  (await savedRows(page)).filter(({ entry }) => entry.action.by === "human").length;

/** Plays what the hint says in a game in the page, whichever game it is, and sees it saved. */
export async function playHint(page) {
  const button = (name) => page.getByRole("button", { name, exact: true });
  await button("Hint").click();
  const before = await movesPlayed(page);
  await button("Do that").click();
  await expect.poll(() => movesPlayed(page), { message: page.url() }).toBeGreaterThan(before);
}

/** Opens the hint, sees that it gives a reason and lights something on the board, and plays it. */
export async function followHint(page) {
  await page.getByRole("button", { name: "Hint", exact: true }).click();
  await expect(page.locator(".hint-why")).toHaveText(/\S/);
  const what = await page.locator(".hint-what").textContent();
  await expect(page.locator(".board [data-pointed]"), what).toBeVisible();
  await page.getByRole("button", { name: "Do that", exact: true }).click();
}

/** Plays a game against bots to its end, by tapping whatever each hint lights. */
export async function playByTheLights(page, ending, press) {
  const hint = page.getByRole("button", { name: "Hint", exact: true });
  const lit = page.locator("[data-pointed]");
  for (;;) {
    await expect(hint.or(ending).first()).toBeVisible();
    if (await ending.isVisible()) return;
    const before = await movesPlayed(page);
    await hint.click();
    await expect(page.locator(".hint-why")).toHaveText(/\S/);
    const what = await page.locator(".hint-what").textContent();
    await page.keyboard.press("Escape");
    let last = null;
    const lightsNext = async () => {
      if ((await movesPlayed(page)) > before) return "played";
      const [now] = await lit.elementHandles();
      return now && !(await now.evaluate((element, other) => element === other, last)) ? "lit" : "";
    };
    for (;;) {
      await expect.poll(lightsNext, { message: what, intervals: [20] }).not.toBe("");
      if ((await movesPlayed(page)) > before) break;
      last = await lit.elementHandle();
      await expect(lit, what).toBeInViewport();
      await press(lit);
    }
  }
}
