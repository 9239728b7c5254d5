import { test } from "./card-kit.ts";
import { expect, expectAccessible, expectNoSidewaysScroll, seatPlayers } from "./kit.ts";
import { bossHpOf, handOf } from "./raid-driver.ts";

test.beforeEach(({ service }) => {
  service.fault = null;
});

const button = (page, name) => page.getByRole("button", { name });
const way = (page, name) => page.getByRole("radio", { name }).check();
const alertOf = (page) => page.locator(".raid-picker").getByRole("alert");
const preview = (page) => page.locator(".raid-picker-step:visible").last();

async function openPicker(page, labels = ["Start the raid", "Choose two cards"]) {
  await page.goto("/raid?mode=full");
  for (const label of labels) await button(page, label).click();
}

async function search(page, text) {
  await page.getByLabel(/^(Name, or set code|Nom, ou code)/).fill(text);
  await page.keyboard.press("Enter");
}

test("at an online table, real cards are found, and fight on with the service down", async ({
  server,
  service,
  visitor,
}) => {
  const page = await visitor();
  await seatPlayers(server, {
    game: "raid",
    options: { level: 1 },
    players: [{ page, name: "Zoé" }, "normal", "normal", "normal"],
  });
  await button(page, "Choose two cards").click();
  await way(page, "Real cards");
  await search(page, "emberling");
  await button(page, /Whistle/).click();
  await expect(page.getByText("This card is not a Pokémon.")).toBeVisible();
  await button(page, "Back").click();
  await expect(button(page, /Whistle/)).toBeFocused();
  await expectAccessible(page);
  await expect(button(page, /^Emberling ex/)).toContainText("Embers · 008/10");
  await button(page, /^Emberling ex/).click();
  await expect(preview(page)).toContainText("30 to 60, 45 on average");
  await expect(preview(page)).toContainText("Ignored in a raid: Draw a card.");
  await button(page, "Take this card").click();
  await search(page, "zza 10");
  await expect(preview(page)).toContainText("Quartzkit");
  await button(page, "Take this card").click();

  service.fault = "hang up";
  service.requests.length = 0;
  await button(page, "Take these two").click();
  await expect(handOf(page).getByRole("button", { name: /Flare/ })).toBeVisible();
  await page.reload();
  await handOf(page).getByRole("button", { name: /Flare/ }).click();
  await expect(page.getByText("uses Flare").first()).toBeAttached();
  await expect.poll(() => bossHpOf(page)).toBeLessThan(1600);
  expect(service.requests).toEqual([]);
});

test("in French on a phone, a deck list is opened, and what is wrong with it is shown", async ({
  visitor,
}) => {
  const page = await visitor({ screen: "phone", locale: "fr-FR" });
  await openPicker(page, ["Commencer le raid", "Choisir deux cartes"]);
  await way(page, "Liste de deck");
  const open = (buffer) =>
    page
      .getByLabel("Ouvrir un fichier")
      .setInputFiles({ name: "deck.txt", mimeType: "text/plain", buffer });
  await open(Buffer.alloc(100_001, "a"));
  await expect(alertOf(page)).toContainText("100 ko au plus");
  await page.getByLabel("Collez une liste").fill("Bonjour");
  await expect(alertOf(page)).toContainText("aucune ligne de carte");

  const lines = [
    "Le deck de <b>Zoé</b>",
    "Pokémon\u00a0: 6",
    "4x Emberling ZZA 7",
    "2 Giftling ZZA 10",
    "Dresseur\u00a0: 1",
    "1 Sifflet ZZA 9",
  ];
  await open(Buffer.from(lines.join("\r\n"), "latin1"));
  await expect(
    page.getByRole("list", { name: "Les Pokémon de la liste" }).getByRole("button"),
  ).toHaveText(["Emberling ZZA 7", "Giftling ZZA 10"]);
  await expect(page.getByText("Ligne 1 : Le deck de <b>Zoé</b>")).toBeVisible();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await button(page, "Emberling ZZA 7").click();
  await expect(preview(page)).toContainText("Étincelâtre");
  await expectAccessible(page);
  await button(page, "Prendre cette carte").click();
  await button(page, "Giftling ZZA 10").click();
  await expect(page.getByText("ne mènent pas à ce nom")).toBeVisible();
  await button(page, /^Giftling .*007\/225$/).click();
  await button(page, "Prendre cette carte").click();
  await button(page, "Prendre ces deux-là").click();

  await button(page, "Choisir deux cartes").click();
  await expect(page.getByRole("dialog", { name: /2/ })).toBeVisible();
  await expect(button(page, "Giftling ZZA 10")).toBeVisible();
  await button(page, "Effacer la liste").click();
  await expect(button(page, "Giftling ZZA 10")).toBeHidden();
  await page.getByLabel("Collez une liste").fill("1 Emberling 7/10");
  await page.getByLabel("Langue des cartes").selectOption("Deutsch");
  await button(page, "Emberling 7/10").click();
  await expect(preview(page)).toContainText(/Glütling.*Wirf 1 Münze.*30 à 60/);
});

test("a service that fails is named as the cause, and the card is typed in", async ({
  service,
  visitor,
}) => {
  const page = await visitor({ screen: "phone" });
  await openPicker(page);
  service.fault = 429;
  await search(page, "Doudou");
  await expect(page.getByText("The card service is too busy")).toBeVisible();
  for (const [fault, message] of [
    ["silence", "too slow to answer"],
    ["html", "The card service is down."],
  ]) {
    service.fault = fault;
    await button(page, "Try again").click();
    await expect(page.getByText(message)).toBeVisible();
  }
  await button(page, "Type the card in").click();
  await expect(page.getByLabel("Name", { exact: true })).toHaveValue("Doudou");
  await page.getByLabel("Damage", { exact: true }).fill("lots");
  await button(page, "See the card").click();
  await expect(alertOf(page)).toHaveText(/HP is a whole number.*Write the damage as printed/);
  await expectAccessible(page);
  await page.getByLabel("HP", { exact: true }).fill("80");
  await page.getByLabel("Damage", { exact: true }).fill("20x");
  await page
    .getByLabel("Text (optional)")
    .fill("Flip 2 coins. This attack does 20 damage for each heads.");
  await button(page, "See the card").click();
  await expect(preview(page)).toContainText("0 to 40, 20 on average");

  await button(page, "Back").click();
  const resistance = page.getByRole("combobox", { name: "Resistance", exact: true });
  await resistance.selectOption("Grass");
  await button(page, "Add an ability").click();
  await page.getByLabel("Ability text").fill("This Pokémon takes 20 less damage from attacks.");
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await button(page, "See the card").click();
  await expect(preview(page)).toContainText(/Ability 1.*Resistance Grass −30/);
  await button(page, "Take this card").click();
  for (const label of ["Name", "HP", "Damage", "Text (optional)"])
    await expect(page.getByLabel(label, { exact: true })).toHaveValue("");
  await expect(resistance).toHaveValue("");
  await expect(page.getByLabel("Ability text")).toBeHidden();
});

test("with no network at all, a typed card is taken and its text is left to the player", async ({
  visitor,
}) => {
  const page = await visitor();
  await openPicker(page);
  await way(page, "Type it in");
  await page.context().setOffline(true);
  await page.getByLabel("Name", { exact: true }).fill("Doudou");
  await page.getByLabel("HP", { exact: true }).fill("80");
  await page.getByLabel("Text (optional)").fill("Heal 20 damage from this Pokémon.");
  await button(page, "See the card").click();
  await expect(preview(page)).toContainText("You enter the result.");
  await button(page, "Take this card").click();
  await expect(button(page, "Change Doudou")).toBeVisible();
});
