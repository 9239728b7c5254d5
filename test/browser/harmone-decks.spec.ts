import { SMALL_SET } from "#test/rules/harmone/small-set.ts";
import { expect, expectAccessible, expectNoSidewaysScroll, test } from "./kit.ts";

const button = (page, name) => page.getByRole("button", { name });
const checksOf = (page) => page.locator(".harmone-summary .checks");

test("the builder filters cards, draws the curve and names each broken rule", async ({
  visitor,
}) => {
  const page = await visitor({ screen: "phone" });
  await page.goto("/harmone/decks");
  await button(page, "Build a deck").tap();
  await expect(page.locator(".pick")).toHaveCount(144);
  await button(page, /^Salamander/).tap();
  await page.getByRole("radio", { name: "Tide" }).check();
  await expect(page.locator(".pick")).toHaveCount(36);
  await page.getByText("More filters").tap();
  await page.getByRole("radio", { name: "3", exact: true }).check();
  await page.getByRole("radio", { name: "Multicolour" }).check();
  await expect(page.locator(".pick")).toHaveCount(2);
  await page.getByLabel("Name or text").fill("whale");
  await page.locator(".pick").tap();

  await expect(checksOf(page)).toContainText("exactly 30 cards: add 28.");
  await expect(checksOf(page)).toContainText(
    "Monocolour fighters need a deck of one clan: Salamander.",
  );
  await expect(page.locator(".curve")).toHaveAccessibleName(
    /Cost 1: 1.card, Cost 2: 0.cards, Cost 3: 1.card/,
  );
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  await button(page, "Share or import").tap();
  await page.locator("textarea").fill("Whale\nNessie");
  await button(page, "Use this list").tap();
  await expect(page.getByRole("dialog")).toContainText("cards: Nessie");
  await page.locator("textarea").fill("");
  await button(page, "Use this list").tap();
  await expect(page.getByRole("dialog")).toContainText("this list names no card");
  await page.locator("textarea").fill("2 baleine");
  await button(page, "Use this list").tap();
  await expect(checksOf(page)).toContainText("No duplicates: Whale.");
});

test("a deck is kept in the browser, and a link brings it to another", async ({ visitor }) => {
  const page = await visitor();
  await page.goto("/harmone/decks");
  await button(page, /^Grove/).click();
  const snail = button(page, /^Snail/);
  await snail.click();
  await expect(checksOf(page)).toContainText("add 1.");
  await snail.click();
  await page.getByLabel("Deck name").fill("<b>Oaks</b> & co");
  await page.reload();
  await button(page, "<b>Oaks</b> & co").click();
  await button(page, "Share or import").click();

  const friend = await visitor({ locale: "fr-FR" });
  await friend.goto(await page.getByLabel("Link to this deck").inputValue());
  await expect(friend.getByLabel("Nom du deck")).toHaveValue("<b>Oaks</b> & co");
  await expect(checksOf(friend)).toContainText("prêt à jouer");
  await button(friend, "Supprimer").click();
  await button(friend, "Supprimer pour de bon").click();
  await expect(friend.locator(".harmone-shelf button")).toHaveCount(6);
});

test("a card set is loaded from a file, and a faulty one names its card and field", async ({
  visitor,
}) => {
  const page = await visitor({ name: "Zoé" });
  const load = (text) =>
    page
      .getByLabel("Card set file")
      .setInputFiles({ name: "set.json", mimeType: "application/json", buffer: Buffer.from(text) });
  await page.goto("/new/harmone");
  await page.getByText("Play with your own cards").click();
  await load("{");
  await expect(page.getByText("It is not JSON: look at line 1")).toBeVisible();
  await load(
    JSON.stringify({
      ...SMALL_SET,
      cards: { ...SMALL_SET.cards, pawn: { ...SMALL_SET.cards.pawn, hp: 0 } },
    }),
  );
  await expect(page.getByText("cards.pawn.hp")).toBeVisible();
  await load(JSON.stringify(SMALL_SET));
  await expect(page.getByText("Playing with “Small set”")).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("radio", { name: /device/i }).check();
  await button(page, "Start the game").click();
  await button(page, "Play this deck").click();
  await expect(page.locator(".harmone-hand .name").first()).toHaveText(/^(Fighter|Trick)/);
});
