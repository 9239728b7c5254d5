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

/** Plays what the hint says in a game in the page, whichever game it is, and sees it saved. */
export async function playHint(page) {
  const button = (name) => page.getByRole("button", { name, exact: true });
  const played = async () =>
    (await savedRows(page)).filter(({ entry }) => entry.action.by === "human").length;
  await button("Hint").click();
  const before = await played();
  await button("Do that").click();
  await expect.poll(played, { message: page.url() }).toBeGreaterThan(before);
}

/** Opens the hint, sees that it gives a reason and lights something on the board, and plays it. */
export async function followHint(page) {
  await page.getByRole("button", { name: "Hint", exact: true }).click();
  await expect(page.locator(".hint-why")).toHaveText(/\S/);
  const what = await page.locator(".hint-what").textContent();
  await expect(page.locator(".board [data-pointed]"), what).toBeVisible();
  await page.getByRole("button", { name: "Do that", exact: true }).click();
}
