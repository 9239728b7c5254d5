import { CARD_IDS } from "#shared/games/raid/content/cards.ts";
import { raid } from "#shared/games/raid/index.ts";
import { Fight } from "#test/rules/raid/fight.ts";
import {
  boardOf,
  endingOf,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  seatPlayers,
  statusOf,
} from "./kit.ts";
import {
  bossHpOf,
  handOf,
  matOf,
  nextControl,
  playRaidStep,
  playRaidUntil,
  retreatOf,
} from "./raid-driver.ts";
import { seededTable, test } from "./seeded-kit.ts";
import { followTutorial } from "./tutorial-driver.ts";

const button = (page, name) => page.getByRole("button", { name });
const typedIn = (name, attacks) => ({
  name,
  hp: 60,
  types: [],
  attacks,
  abilities: [],
  weaknesses: [],
  resistances: [],
});

test("a phone picks its cards and fights a whole raid beside three bots", async ({
  server,
  visitor,
}) => {
  const page = await visitor({ screen: "phone", locale: "fr-FR", colorScheme: "dark" });
  const players = [{ page, name: "Zoé" }, "normal", "normal", "normal"];
  const table = await seatPlayers(server, { game: "raid", players });
  await expectAccessible(page);

  await button(page, "Choisir deux cartes").click();
  await page.getByRole("radio", { name: "Vraies cartes" }).check();
  await page.getByRole("radio", { name: "Du jeu" }).check();
  await button(page, "Choisir Chabraise").click();
  await expectAccessible(page);
  await button(page, "Choisir Flaquouille").click();
  await button(page, "Prendre ces deux-là").click();

  await expect(button(page, /^Flammèche Folle/)).toContainText("60 à 90, 75 en moyenne");
  await expect(handOf(page)).toBeInViewport({ ratio: 1 });
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await page.setViewportSize({ width: 390, height: 664 });
  await expect(handOf(page), "with the browser's bars showing").toBeInViewport({ ratio: 1 });
  await retreatOf(page).click();
  await expect(button(page, /^Plouf/)).toContainText("100");
  await expect(retreatOf(page)).toBeDisabled();

  await playRaidUntil([page], endingOf(page));
  const { outcome, view } = await table.snapshot();
  await expect(endingOf(page)).toContainText(
    outcome.winners.length > 0 ? "est vaincu" : "Quatre K.O.",
  );
  await expect(endingOf(page)).toContainText(`${view.boss.damage} / ${view.boss.hp}`);
});

test("a person in the Boss's seat draws its cards", async ({ server, visitor }) => {
  const page = await visitor();
  const options = { bossSeat: true, boss: "cindrake" };
  const table = await seatPlayers(server, {
    game: "raid",
    options,
    players: ["normal", { page, name: "Max" }],
  });
  await expect(statusOf(page)).toHaveText("Draw a Boss card.");
  await expectAccessible(page);
  await button(page, "Draw a Boss card").click();
  await expect(page.getByRole("region", { name: "Log" })).toContainText(/Cindrake uses .* on pair/);
  await playRaidUntil([page], endingOf(page));
  const { outcome } = await table.snapshot();
  expect(outcome.winners).toEqual([outcome.reason === "boss_defeated" ? 0 : 1]);
});

test("who waits still sees their attacks, and a tap enlarges the Boss's cards", async ({
  server,
  visitor,
}) => {
  const page = await visitor({ screen: "phone" });
  const fight = new Fight({ hosted: false, level: 1 }, 2).pick("stonjourner", "drednaw");
  fight.stack("bossDeck", "3a", "3b");
  for (let pair = 0; pair < 4; pair++) fight.attack(1);
  const table = await seededTable(server, raid, { names: ["Zoé", "Max"], state: fight.state });
  await table.open(page, 1);
  await expect(page.getByRole("region", { name: "What is happening" })).toHaveText(
    /Zoé is playing pair 1\.Your Drednaw.*Jaw Lock 130/,
  );
  await expectAccessible(page);
  await button(page, "Enlarge the cards in play").click();
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText([
    /Pair 3Draw again$/,
    /Pair 3Limit$/,
  ]);
});

test("a typed-in card shows as typed, and its player enters the result of its text", async ({
  server,
  visitor,
}) => {
  const page = await visitor();
  const table = await seatPlayers(server, { game: "raid", players: [{ page, name: "Zoé" }] });
  const attacks = [
    { name: "Sing", damage: 20, handling: "manual", text: "Sing <i>loudly</i>.", effects: [] },
  ];
  const card = typedIn("<b>Mew</b>", attacks);
  for (const pair of [0, 1, 2, 3]) {
    await table.send(0, {
      type: "move",
      n: pair,
      move: { type: "pick", pair, cards: [card, card] },
    });
  }
  await expect(handOf(page)).toContainText("The team totals 80. Under 250");
  await button(page, "Fight anyway").click();
  await expect(matOf(page, 1)).toContainText("<b>Mew</b>");

  await button(page, /^Sing/).click();
  const form = page.getByRole("dialog", { name: "Sing" });
  await expect(form).toContainText("Sing <i>loudly</i>.");
  await button(form, "Flip a coin").click();
  await expect(form.getByRole("status")).toHaveText(/Heads|Tails/);
  await form.getByLabel("Damage to the Boss").fill("-5");
  await expect(form).toContainText("Enter a whole number from 0 to 9990.");
  await form.getByLabel("Damage to the Boss").fill("70");
  await form.getByLabel("Damage to itself").fill("10");
  await expectAccessible(page);
  await button(form, "Apply").click();
  await expect.poll(() => bossHpOf(page)).toBe(1530);
  await expect(button(matOf(page, 1), /Active, 50 \/ 60 HP/)).toBeVisible();
});

test("on a phone, a card with long texts leaves every attack within reach", async ({
  server,
  visitor,
}) => {
  const page = await visitor({ screen: "phone" });
  const players = [{ page, name: "Zoé" }, "normal", "normal", "normal"];
  const table = await seatPlayers(server, { game: "raid", players });
  const text = "Discard an Energy from this Pokémon. ".repeat(18);
  const effects = Array(8).fill({ kind: "heal", amount: 10, who: "both" });
  const attack = { name: "Speech", damage: 90, handling: "auto", text, ignored: text, effects };
  const card = typedIn("Chatot", Array(4).fill(attack));
  await table.send(0, { type: "move", n: 0, move: { type: "pick", pair: 0, cards: [card, card] } });
  await expect(button(page, /^Speech/)).toHaveCount(4);
  const [mat, first] = [
    await matOf(page, 1).boundingBox(),
    await button(page, /^Speech/)
      .first()
      .boundingBox(),
  ];
  expect(first.y).toBeGreaterThan(mat.y + mat.height);
  await button(page, /^Speech/)
    .last()
    .click();
  await expect.poll(async () => (await table.snapshot()).view.round).toBe(2);
});

test("a listed table offers only the game's cards, each with its own picture", async ({
  server,
  visitor,
}) => {
  const page = await visitor();
  const players = [{ page, name: "Zoé" }, "normal"];
  await seatPlayers(server, { game: "raid", listed: true, players });
  await button(page, "Choose two cards").click();
  await expect(button(page, "Choose Emberkit")).toBeVisible();
  await expect(page.getByRole("radio", { name: "Real cards" })).toHaveCount(0);
  const portraits = () =>
    page
      .locator(".raid-offer .raid-portrait use")
      .evaluateAll((uses) =>
        uses.filter((use) => use.getBBox().width > 0).map((use) => use.href.baseVal),
      )
      .then((drawn) => new Set(drawn).size);
  await expect.poll(portraits).toBe(CARD_IDS.length);
});

test("a raid is finished by keyboard alone", async ({ server, visitor }) => {
  const page = await visitor();
  const players = [{ page, name: "Zoé" }, "normal", "normal", "normal"];
  await seatPlayers(server, { game: "raid", options: { level: 1 }, players });
  const pressNext = async () => {
    const control = await nextControl(page);
    if (!control) return endingOf(page).isVisible();
    const key = (await control.getAttribute("data-lit")) ? "Shift+Tab" : "Tab";
    for (let tabs = 0; !(await control.evaluate((element) => element.matches(":focus"))); tabs++) {
      expect(tabs).toBeLessThan(40);
      await page.keyboard.press(key);
    }
    await page.keyboard.press("Enter");
    await expect(boardOf(page).locator(":focus").or(endingOf(page)).first()).toBeVisible();
    return false;
  };
  await expect.poll(pressNext, { intervals: [20], timeout: 300_000 }).toBe(true);
});

test("events are shown one after the other, and end on the table's own figures", async ({
  server,
  visitor,
}) => {
  const page = await visitor({ animation: "fast" });
  const table = await seatPlayers(server, { game: "raid", players: [{ page, name: "Zoé" }] });
  for (let step = 0; step < 8; step++) await expect.poll(() => playRaidStep(page)).toBe(true);
  await expect(handOf(page)).toBeVisible();
  const { view } = await table.snapshot();
  expect([view.round, await bossHpOf(page)]).toEqual([2, 1600 - 360]);
  await expect(page.locator(".raid-played li")).toHaveCount(view.played.length);
});

test("the tutorial is followed to a win on a phone", async ({ visitor }) => {
  await followTutorial(await visitor({ screen: "phone" }), "raid");
});
