import { accessKey, unseal } from "#client/shell/player/sealing.ts";
import { expect } from "./kit.ts";

export const sheetOf = (page, name) => page.getByRole("region", { name });

/** All that the site keeps in `localStorage`, by stored name. */
export function storedIn(page) {
  return page.evaluate(() =>
    Object.fromEntries(
      Object.entries(localStorage).map(([name, value]) => [
        name.replace("tablee.", ""),
        JSON.parse(value),
      ]),
    ),
  );
}

/** What the server holds for a link, as only its holder can read it. */
export async function copyOf({ origin }, link) {
  const secret = link.split("=")[1];
  const headers = { Authorization: `Bearer ${accessKey(secret)}` };
  return unseal(secret, (await (await fetch(`${origin}/api/player`, { headers })).json()).blob);
}

/** From "My page". */
export async function makeLink(page) {
  await page.getByRole("button", { name: "Link another device" }).click();
  await expect(page.getByRole("dialog").locator(".qr-code")).toBeVisible();
  const link = await page.getByRole("textbox", { name: "My link" }).inputValue();
  await page.getByRole("button", { name: "Close" }).click();
  return link;
}

export async function acceptLink(page, link) {
  await page.goto(link);
  await page.getByRole("button", { name: "Yes, it is mine" }).click();
  await expect(page).toHaveURL("/me");
  await expect(sheetOf(page, "My devices")).toContainText("Linked, and up to date.");
}

/** As Safari does after seven days: everything goes, while no page of the site is open. */
export async function wipe(page) {
  const { origin } = new URL(page.url());
  await page.goto(`${origin}/notices.txt`);
  const browser = await page.context().newCDPSession(page);
  await browser.send("Storage.clearDataForOrigin", { origin, storageTypes: "all" });
  await expect.poll(() => storedIn(page)).toEqual({});
}
