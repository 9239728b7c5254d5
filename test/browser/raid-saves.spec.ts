import { releasedHelperStorage } from "#test/fixtures/stored.ts";
import { expect, expectAccessible, test } from "./kit.ts";
import { bossHpOf, dealAndSave, dealDamage, handOf } from "./raid-driver.ts";

const button = (page, name) => page.getByRole("button", { name });
const savedRaids = (page) =>
  page.getByRole("region", { name: "Saved raids" }).getByRole("listitem");
const expectHp = (page, hp) => expect.poll(() => bossHpOf(page)).toBe(hp);

async function join(visitor, host, name) {
  const phone = await visitor({ screen: "phone", name });
  await phone.goto(await host.getByLabel("Link to the table").inputValue());
  await button(phone, /^(Join|Sit|Take)/)
    .first()
    .click();
  return phone;
}

test("each raid has its own save, through Back, a second tab and a removal", async ({
  visitor,
}) => {
  const first = await visitor({ screen: "phone" });
  await first.addInitScript(() =>
    addEventListener("storage", (event) => window.asleep && event.stopImmediatePropagation()),
  );
  await first.goto("/raid");
  await first.getByText("Name the pairs").click();
  await first.getByLabel("Player 1").fill(" <b>Léa</b> ");
  await first.getByLabel("Player 2").fill(" ");
  await button(first, "Start the raid").click();
  await dealAndSave(first, 130, 1470);
  await first.goBack();
  await button(first, "Start the raid").click();
  await dealAndSave(first, 200, 1400);

  const second = await first.context().newPage();
  await second.goto("/raid");
  await expect(savedRaids(second)).toHaveText([/1400 \/ 1600 HP <b>Léa<\/b>/, /1470 \/ 1600 HP/]);
  await expectAccessible(second);
  await button(second, /1470/).click();
  await dealAndSave(second, 120, 1350);
  await first.reload();
  await expectHp(first, 1400);

  await button(second, "New raid").click();
  await button(second, /1400/).click();
  await dealAndSave(second, 300, 1100);
  await expectHp(first, 1100);

  // A tab that was asleep has heard nothing, and plays on a position that is gone.
  await first.evaluate(() => (window.asleep = true));
  await dealAndSave(second, 100, 1000);
  await dealDamage(first, 500);
  await expect(first.getByText("This raid had moved on in another tab")).toBeVisible();
  await expectHp(first, 1000);
  await first.evaluate(() => (window.asleep = false));

  await button(second, "New raid").click();
  await button(savedRaids(second).first(), /^Remove/).click();
  await button(second.getByRole("dialog"), "Remove").click();
  await expect(savedRaids(second)).toHaveCount(1);
  await button(first, "Go on from this position").click();
  await expectHp(first, 1000);
  await expect(savedRaids(second)).toHaveText([/1000/, /1350/]);
});

test("the first release's saves are in the list, and play on", async ({ server, visitor }) => {
  const origins = [{ origin: server.origin, ...releasedHelperStorage() }];
  const page = await visitor({ storageState: { cookies: [], origins } });
  await page.goto("/embed/raid?save=0&page=club&level=2");
  await expectHp(page, 2000);
  await page.goto("/embed/raid?save=0&page=other&level=2");
  await expect(button(page, "Start the raid")).toBeVisible();

  await page.goto("/raid");
  await expect(savedRaids(page)).toHaveText([/1550.*on phones/, /2000/, /1470/]);
  await button(page, "Carry on with the last raid").click();
  await dealAndSave(page, 70, 1400);
  await page.reload();
  await expectHp(page, 1400);

  await page.goto("/raid");
  await button(page, /1550/).click();
  await expect(page.getByText("The shared table cannot be opened.")).toBeVisible();
  await button(page, "Play on this device instead").click();
  await dealAndSave(page, 50, 1500);
});

test("a phone dies: the host plays its seat, gives it away, and takes the fight back", async ({
  visitor,
}) => {
  const host = await visitor();
  await host.goto("/raid");
  await button(host, "Start the raid").click();
  await dealAndSave(host, 100, 1500);
  await button(host, "Share").click();
  await host.getByRole("dialog").getByRole("radio", { name: "1" }).check();
  await button(host, "Show the QR code").click();
  const dead = await join(visitor, host, "Zoé");
  await expect(handOf(dead)).toBeVisible();
  await dead.close();

  await expect(host.getByText("Zoé is away.")).toBeVisible();
  await button(host, "Play for Zoé").click();
  await dealAndSave(host, 200, 1300);

  await button(host, "Phones").click();
  await expect(host.getByRole("dialog")).toContainText("Zoé · played here");
  await expectAccessible(host);
  await button(host, "Give the seat away").click();
  await host.getByLabel("Who plays it now?").fill("Max");
  await button(host, "To another phone").click();
  const spare = await visitor({ screen: "phone" });
  await spare.goto(await host.getByLabel("Link to the seat").inputValue());
  await button(host, "Done").click();
  await dealDamage(spare, 300);
  await expectHp(host, 1000);

  await button(host, "Phones").click();
  await expect(host.getByRole("dialog")).toContainText("Max · connected");
  await button(host, "Play on this device instead").click();
  await expect(spare.getByText("Its host may have closed it")).toBeVisible();
  await dealAndSave(host, 40, 960);
  await host.reload();
  await expectHp(host, 960);
});

test("when the server is lost, the host goes on from the last position seen, and closes its table later", async ({
  relay,
  server,
  visitor,
}) => {
  const host = await visitor({ origin: relay.origin });
  await host.goto("/raid");
  await button(host, "Start the raid").click();
  await button(host, "Share").click();
  await button(host, "Show the QR code").click();
  const id = (await host.getByLabel("Link to the table").inputValue()).split("/").at(-1);
  const status = async () => (await fetch(`${server.origin}/api/tables/${id}`)).status;
  await button(host, "Play the free seats here").click();
  await dealAndSave(host, 250, 1350);
  relay.down = true;
  relay.cut();
  await expect(host.getByText("Last seen: Round 1 · 1350 / 1600 HP.")).toBeVisible();
  await button(host, "Play on this device instead").click();
  await expect(button(host, "Share")).toBeVisible();
  await dealAndSave(host, 50, 1300);
  expect(await status()).toBe(200);
  relay.down = false;
  await host.reload();
  await expect.poll(status).toBe(404);
  await expectHp(host, 1300);
});

test("phones that play on while the host is cut off keep their fight until the host has chosen", async ({
  relay,
  server,
  visitor,
}) => {
  const host = await visitor({ screen: "phone", origin: relay.origin });
  await host.goto("/raid");
  await button(host, "Start the raid").click();
  await button(host, "Share").click();
  await host.getByRole("dialog").getByRole("radio", { name: "1" }).check();
  await button(host, "Show the QR code").click();
  const { pathname } = new URL(await host.getByLabel("Link to the table").inputValue());
  await button(host, "Play on this device instead").scrollIntoViewIfNeeded();
  const phone = await visitor({ screen: "phone", name: "Zoé", origin: server.origin });
  await phone.goto(pathname);
  await button(phone, /^(Join|Sit|Take)/)
    .first()
    .click();
  await expectHp(host, 1600);
  await expect.poll(() => host.evaluate(() => scrollY)).toBe(0);
  const damageThere = async () =>
    (await (await fetch(`${server.origin}/api/tables/${pathname.split("/").at(-1)}`)).json()).view
      .boss.damage;
  const goOnApart = async (damage, hp) => {
    relay.down = true;
    relay.cut();
    await button(host, "Play on this device instead").click();
    await expect(button(host, "Share")).toBeVisible();
    await dealDamage(phone, damage);
    await expect.poll(damageThere).toBe(1600 - hp);
    relay.down = false;
    await host.reload();
    await expect(
      host.getByText(`played on without this device: Round 1 · ${hp} / 1600 HP`),
    ).toBeVisible();
  };

  await goOnApart(300, 1300);
  await button(host, "Go on with theirs instead").click();
  await expectHp(host, 1300);
  await goOnApart(200, 1100);
  await button(host, "Keep this fight, and close theirs").click();
  await expect(phone.getByText("Its host may have closed it")).toBeVisible();
  await expectHp(host, 1300);
});
