import { expect } from "@playwright/test";

/** Makes every letter and digit invisible, in this page and after a reload. */
export async function hideText(page) {
  const hide = () => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`
      *, ::before, ::after {
        -webkit-text-fill-color: transparent !important;
        -webkit-text-stroke-width: 0 !important;
        text-shadow: none !important;
      }
      svg text { opacity: 0 !important; }`);
    document.adoptedStyleSheets = [sheet];
  };
  await page.addInitScript(hide);
  await page.evaluate(hide);
}

/** The buttons in sight on the board that show nothing but words. */
export function wordOnlyButtons(page) {
  return page.evaluate(() =>
    [...document.querySelectorAll(".board :is(button, a.button), .pass-on, .hand-over button")]
      .filter((button) => button.checkVisibility() && button.textContent.trim() !== "")
      .filter((button) => !button.querySelector("svg, img, .tt-pips"))
      .map((button) => button.textContent.trim()),
  );
}

/**
 * Plays to the ending as a child who cannot read would, by acting on whatever the arrow points at.
 * `act` is given that element, and taps it unless told otherwise. Resolves to the number of steps.
 */
export async function followTheArrow(page, act = (pointed) => pointed.tap({ timeout: 2000 })) {
  const [pointed, ending] = [page.locator("[data-pointed]"), page.locator("dialog.ending")];
  await hideText(page);
  for (let steps = 0; ; steps++) {
    await expect(pointed.or(ending).first()).toBeVisible();
    if (await ending.isVisible()) return steps;
    expect(await wordOnlyButtons(page)).toEqual([]);
    expect(steps, "the arrow leads nowhere").toBeLessThan(1500);
    // The arrow may move on between the look and the tap, as when a bot plays.
    await act(pointed).catch((error) => {
      if (error.name !== "TimeoutError") throw error;
    });
  }
}
