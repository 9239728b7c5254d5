import { expect } from "./kit.ts";

// `screen` is a page, or the frame that holds the helper. Both languages work.

export const handOf = (screen) =>
  screen.getByRole("region", { name: /^(Your move|À vous de jouer)$/ });
const bossHealthOf = (screen) => screen.locator(".raid-health");
export const matOf = (screen, number) =>
  screen.getByRole("region", { name: new RegExp(`^(Pair|Duo) ${number}$`) });
export const retreatOf = (screen) =>
  handOf(screen).getByRole("button", { name: /^(Retreat|Retraite)/ });

export async function bossHpOf(screen) {
  return Number(await bossHealthOf(screen).getAttribute("aria-valuenow"));
}

/** What a sensible player would press now, or null while this screen has nothing to decide. */
export async function nextControl(screen) {
  const hand = handOf(screen).and(screen.locator("[aria-busy=false]"));
  const choices = [
    screen.getByRole("button", { name: /^(Give the cheer|Donner l’Encouragement)/ }).first(),
    hand.locator(".raid-teams").getByRole("button").first(),
    hand.getByRole("group").getByRole("button", { disabled: false }).last(),
    hand.getByRole("button", { name: /^(Draw|Piocher|Players’ turn|Au tour des joueurs)/ }),
  ];
  for (const choice of choices) if (await choice.isVisible()) return choice;
  return null;
}

/** In light mode: types a pair's damage on the keypad, and deals it. */
export async function dealDamage(screen, damage) {
  for (const digit of String(damage)) {
    await handOf(screen).getByRole("button", { name: digit, exact: true }).click();
  }
  await handOf(screen)
    .getByRole("button", { name: /^(Deal|Infliger)/ })
    .click();
}

/** The position at which each of the helper's raids is saved. A move is shown before it is stored. */
export function savedViews(page) {
  return page.evaluate(() =>
    Object.keys(localStorage)
      .filter((name) => name.startsWith("tablee.raid.saved."))
      .map((name) => JSON.parse(localStorage[name]).view),
  );
}

/** Deals damage in the helper, and waits until the raid is shown and saved at these HP. */
export async function dealAndSave(page, damage, hp) {
  await dealDamage(page, damage);
  await expect.poll(() => bossHpOf(page)).toBe(hp);
  const left = ({ boss }) => Math.max(0, boss.hp - boss.damage);
  await expect.poll(async () => (await savedViews(page)).map(left)).toContain(hp);
}

/** Plays one step by clicking, and says whether there was one. Light mode deals `damage`. */
export async function playRaidStep(screen, damage = 250) {
  const control = await nextControl(screen);
  if (await handOf(screen).getByRole("textbox").isVisible()) await dealDamage(screen, damage);
  else if (control) await control.click();
  else return false;
  await expect(screen.locator(".raid-hand[aria-busy=true]")).toHaveCount(0);
  return true;
}

/** Plays on all these screens until `end`, a locator, shows. */
export async function playRaidUntil(screens, end) {
  const over = async () => {
    for (const screen of screens) while (await playRaidStep(screen));
    return end.isVisible();
  };
  await expect.poll(over, { intervals: [20], timeout: 300_000 }).toBe(true);
}
