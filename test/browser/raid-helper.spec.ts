import { PHONES } from "./fit-faults.ts";
import { boardOf, expect, expectAccessible, expectNoSidewaysScroll, test } from "./kit.ts";
import {
  bossHpOf,
  dealDamage,
  handOf,
  matOf,
  playRaidStep,
  playRaidUntil,
  savedViews,
} from "./raid-driver.ts";

const button = (page, name) => page.getByRole("button", { name });
const bossCards = (page) =>
  page.getByRole("list", { name: "The Boss’s cards" }).getByRole("listitem");
const expectHp = (page, hp) => expect.poll(() => bossHpOf(page)).toBe(hp);
const resultOf = (page) => page.getByText("Damage done");

async function start(page, query = "") {
  await page.goto(`/raid${query}`);
  await button(page, "Start the raid").click();
  await expect(handOf(page)).toBeVisible();
}

test("the first Boss card is three taps from a phone's landing page, with no table on the server", async ({
  visitor,
}) => {
  const page = await visitor({ screen: "phone" });
  const tables = [];
  page.on(
    "request",
    (request) => request.url().includes("/api/tables") && tables.push(request.url()),
  );
  await page.goto("/");
  await page.getByRole("link", { name: "Helper for real cards" }).click();
  await expect(button(page, "Start the raid")).toBeInViewport();
  await expectAccessible(page);
  await button(page, "Start the raid").click();
  await expect(button(page, "Share")).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await button(page, "Draw a Boss card").click();
  await expect(bossCards(page)).toHaveCount(1);
  await expectNoSidewaysScroll(page);
  expect(tables).toEqual([]);
});

for (const locale of ["en-GB", "fr-FR"]) {
  for (const mode of ["light", "full"]) {
    test(`the host's tools stay in sight on a phone, in ${mode} mode, ${locale}`, async ({
      visitor,
    }) => {
      const page = await visitor({ screen: "phone", locale });
      await page.goto(`/raid?mode=${mode}`);
      await button(page, /^(Start the raid|Commencer le raid)$/).click();
      const tools = page.locator(".raid-tools > .button");
      await expect(tools).toHaveCount(3);
      for (let step = 0; step < 9; step++) {
        for (const size of PHONES.slice(0, 2)) {
          await page.setViewportSize(size);
          await page.evaluate(() => scrollTo(0, 0));
          for (const tool of await tools.all()) await expect(tool).toBeInViewport({ ratio: 1 });
        }
        await expect.poll(() => playRaidStep(page, 10)).toBe(true);
      }
    });
  }
}

test("light mode: four numbers, the keypad, a coin, a knock-out, a reload, an undo", async ({
  visitor,
}) => {
  const page = await visitor({ screen: "phone" });
  await page.goto("/raid");
  for (const [index, damage] of ["90", "130", "150", "30"].entries()) {
    await page.getByLabel(`Pair ${index + 1}`).fill(damage);
  }
  await expect(page.getByText("Total 400: level 2.")).toBeVisible();
  await button(page, "Start the raid").click();
  await dealDamage(page, 130);
  await expectHp(page, 2070);
  await button(page, "Flip a coin").click();
  await expect(handOf(page)).toContainText(/Heads|Tails/);
  await button(matOf(page, 3), /^Knock out .*Active/).click();
  await expect(page.getByRole("img", { name: "Knock-outs: 1 of 4" })).toBeVisible();
  await expect.poll(() => savedViews(page)).toMatchObject([{ knockOuts: 1 }]);

  await page.reload();
  await expectHp(page, 2070);
  await button(page, "Undo").click();
  await expect(page.getByRole("img", { name: "Knock-outs: 0 of 4" })).toBeVisible();
  await playRaidUntil([page], resultOf(page));
  await expect(page.getByRole("status")).toHaveText("Drednaw is defeated!");
  await button(page, "Undo").click();
  await expect(handOf(page)).toBeVisible();
});

test("full mode coaches the host, who corrects a figure and undoes a Boss card", async ({
  visitor,
}) => {
  const page = await visitor();
  await start(page, "?mode=full");
  await expect(page.getByText("Player 1, pick two Pokémon")).toBeVisible();
  for (let pair = 0; pair < 4; pair++) await button(page, "2 × Drednaw").click();
  await expect(page.getByText("Here comes Drednaw, with 2200 HP!")).toBeVisible();
  await expectAccessible(page);
  for (let pair = 0; pair < 4; pair++) await button(page, /^Jaw Lock/).click();
  await expect(page.getByText("You have done 520 damage out of 2200.")).toBeVisible();
  await button(page, "Draw a Boss card").click();
  await expect(bossCards(page)).toHaveCount(1);
  await button(page, "Undo").click();
  await expect(bossCards(page)).toHaveCount(0);

  await button(page, "Correct").click();
  await page.getByLabel("Damage on the Boss").fill("500");
  await page.getByRole("group", { name: "Pair 2" }).getByLabel("(Bench)").fill("30");
  await page.getByRole("group", { name: "Knock-outs" }).getByRole("radio", { name: "1" }).click();
  await expectAccessible(page);
  await button(page, "Done").click();
  await expect(page.getByRole("img", { name: "Knock-outs: 1 of 4" })).toBeVisible();
  await expectHp(page, 1700);
  await expect(button(matOf(page, 2), /Bench, 100 \/ 130 HP/)).toBeVisible();

  await button(page, "Presenter view").click();
  await expect(button(page, "Undo")).toBeHidden();
  await expect(handOf(page)).toBeInViewport({ ratio: 1 });
  await playRaidUntil([page], page.getByRole("status").filter({ hasText: /defeated|wins/ }));
});

test("full mode takes a typed-in card, which is still there after a reload", async ({
  visitor,
}) => {
  const page = await visitor({ screen: "phone" });
  await start(page, "?mode=full");
  await button(page, "Choose two cards").click();
  await page.getByRole("radio", { name: "Type it in" }).check();
  await page.getByLabel("Name", { exact: true }).fill("Doudou");
  await page.getByLabel("HP", { exact: true }).fill("80");
  await page.getByLabel("Damage", { exact: true }).first().fill("70");
  await page.getByRole("combobox", { name: "Resistance" }).selectOption({ label: "Water" });
  await button(page, "See the card").click();
  await button(page, "Take this card").click();
  await expect(page.getByText("“Weakness and Resistance” is off in this raid")).toBeVisible();
  await page.getByRole("radio", { name: "Of the game" }).check();
  await button(page, "Choose Sproutle").click();
  await button(page, "Take these two").click();
  await expect(handOf(page)).toContainText("Team total: 70.");
  await expect(handOf(page)).toContainText("Pair 2");
  await button(page, "2 × Thievul").click();
  await expect(handOf(page)).toContainText("Pair 3");
  await expect(page.getByRole("log")).toContainText("Pair 2 picks Thievul and Thievul.");
  await expect.poll(async () => (await savedViews(page))[0].pairs[1].pokemon).toHaveLength(2);
  await page.reload();
  await expect(button(matOf(page, 1), /^Doudou .* 80 \/ 80 HP/)).toBeVisible();
});

test("attack text can be ignored", async ({ visitor }) => {
  const page = await visitor();
  await page.goto("/raid?mode=full");
  await page.getByLabel("Ignore attack text").check();
  await button(page, "Start the raid").click();
  for (let pair = 0; pair < 4; pair++) await button(page, "2 × Stonjourner V").click();
  await expect(button(page, /^Guard Press/)).toHaveText("Guard Press 40");
});

test("Share moves the fight online as it stands, and the helper follows it", async ({
  visitor,
}) => {
  const [host, phone] = [await visitor(), await visitor({ screen: "phone", name: "Zoé" })];
  await start(host, "?mode=full");
  for (let step = 0; step < 5; step++) await expect.poll(() => playRaidStep(host)).toBe(true);
  await expectHp(host, 1510);
  await button(host, "Share").click();
  await host.getByRole("radio", { name: "2" }).check();
  await button(host, "Show the QR code").click();
  await expect(host.getByRole("img", { name: "QR code of the link" })).toBeVisible();
  await expectAccessible(host);

  await phone.goto(await host.getByLabel("Link to the table").inputValue());
  await button(phone, /^(Join|Sit|Take)/)
    .first()
    .click();
  await expect(host.getByRole("status")).toContainText("1 of 2 joined");
  await button(host, "Give the free seats to bots").click();
  await expect(handOf(boardOf(phone))).toBeVisible();
  await expectHp(phone, 1420);

  await host.reload();
  await expectHp(host, 1420);
  await expect(button(phone, "Correct")).toHaveCount(0);
  await expect.poll(() => playRaidStep(phone)).toBe(true);
  await button(host, "Draw a Boss card").click();
  await expect(bossCards(phone)).toHaveCount(1);
});

test("when Share cannot reach the server it says so, and the raid goes on", async ({ visitor }) => {
  const page = await visitor();
  await start(page);
  await page.route("**/api/tables", (route) => route.abort());
  await button(page, "Share").click();
  await button(page, "Show the QR code").click();
  await expect(page.getByRole("dialog")).toContainText("The server cannot be reached");
  await button(page, "Close").click();
  await dealDamage(page, 100);
  await expectHp(page, 1500);
});

test("with storage blocked, a raid is still played", async ({ visitor }) => {
  const page = await visitor();
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Blocked", "SecurityError");
    };
    for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get });
  });
  await start(page);
  await dealDamage(page, 1600);
  await expect(resultOf(page)).toBeVisible();
  await expect(page.getByText("This browser cannot save the raid")).toBeVisible();
});

test("a Boss from the editor has a win rate, and travels by its link", async ({ visitor }) => {
  const [page, friend] = [await visitor({ screen: "phone" }), await visitor()];
  await page.goto("/raid/boss");
  const rate = page.getByRole("region", { name: "Win rate" }).getByRole("definition").first();
  await expect(rate).toHaveText(/^(9\d|100)%$/);
  await page.getByLabel("Name", { exact: true }).fill("<b>Mémé</b> 🐉");
  await page.getByRole("group", { name: "Level 1" }).getByLabel("HP").fill("50000");
  await expect(rate).toHaveText("0%");
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  const link = await page.getByLabel("Link to this Boss").inputValue();
  await start(friend, new URL(link).search);
  await expect(friend.getByRole("heading", { name: "<b>Mémé</b> 🐉" })).toBeVisible();
  await expectHp(friend, 50_000);

  await friend.goto(link.slice(0, -20));
  await expect(friend.getByText("The link’s Boss could not be read")).toBeVisible();
  await button(friend, "Carry on with the last raid").click();
  await expectHp(friend, 50_000);
});

test("the print kit is nine sheets of A4 or Letter, with cards of 63 × 88 mm", async ({
  visitor,
}) => {
  const page = await visitor();
  await page.goto("/raid/print");
  await expect(page.locator(".raid-big-card")).toHaveCount(3);
  await expectAccessible(page);
  await page.emulateMedia({ media: "print" });
  const sizesOf = (selector) =>
    page.locator(selector).evaluateAll((cards) =>
      cards.map((card) => {
        const { width, height } = card.getBoundingClientRect();
        return [width, height].map((pixels) => ((pixels * 25.4) / 96).toFixed(1)).join(" × ");
      }),
    );
  expect(await sizesOf(".raid-boss-card")).toEqual(Array(20).fill("63.0 × 88.0"));
  expect(await sizesOf(".raid-cheer-card")).toEqual(Array(5).fill("63.0 × 88.0"));
  await expect(page.locator(".raid-token.knock-out")).toHaveCount(4);

  for (const [format, height] of [
    ["A4", 842],
    ["Letter", 792],
  ]) {
    const pdf = (await page.pdf({ format })).toString("latin1");
    const heights = [...pdf.matchAll(/\/MediaBox \[0 0 [\d.]+ (\d+)/g)].map((box) =>
      Number(box[1]),
    );
    expect(heights).toEqual(Array(9).fill(height));
  }
});
