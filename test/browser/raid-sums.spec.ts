import { BOSSES } from "#shared/games/raid/content/bosses.ts";
import { endingOf, expect, expectAccessible, seatPlayers, statusOf, test } from "./kit.ts";
import { bossHpOf, dealDamage, handOf, matOf } from "./raid-driver.ts";

const button = (page, name) => page.getByRole("button", { name });
const expectHp = (page, hp) => expect.poll(() => bossHpOf(page)).toBe(hp);
const codeOf = (boss) => Buffer.from(JSON.stringify(boss)).toString("base64url");

test("a correction that would end the fight asks first, and a draw deals what is typed", async ({
  visitor,
}) => {
  const page = await visitor({ screen: "phone" });
  await page.goto("/raid?level=2");
  await button(page, "Start the raid").click();
  await dealDamage(page, 1400);
  await expectHp(page, 800);
  await handOf(page).getByRole("textbox").fill("300");
  await button(page, "Draw a Boss card after 300 for 3 pairs").click();
  await expectHp(page, 500);

  await button(page, "Correct").click();
  const level = (name) => page.getByRole("group", { name: "Level" }).getByRole("radio", { name });
  const question = page.getByRole("dialog", { name: "End the fight?" });
  await level("1").click();
  await expect(question).toContainText("At level 1 the Boss has 1600 HP, and it has taken 1700.");
  await button(question, "Keep fighting").click();
  await expect(level("2")).toBeChecked();
  await expectHp(page, 500);

  await level("1").click();
  await button(question, "Correct and end it").click();
  await expect(page.getByRole("status")).toHaveText("Drednaw is defeated!");
  await expect(page.locator(".raid-result")).toContainText("Damage by pair 2100");
});

test("a child calls knock-outs out of turn, and a lost raid is the Boss's win", async ({
  visitor,
  server,
}) => {
  const page = await visitor({ screen: "phone" });
  await seatPlayers(server, {
    game: "raid",
    options: { mode: "light", hosted: true, bossSeat: true },
    players: [{ name: "Max" }, { page, name: "Zoé" }, { name: "Host" }],
  });
  for (const [index, pair] of [2, 3, 4].entries()) {
    await button(matOf(page, pair), /^Knock out .*Active/).click();
    await expect(page.getByRole("img", { name: `Knock-outs: ${index + 1} of 4` })).toBeVisible();
  }
  await expect(statusOf(page)).toContainText("Max is playing pair 1.");
  await button(matOf(page, 2), /^Knock out .*Bench/).click();
  await expect(endingOf(page).getByRole("heading", { level: 2 })).toHaveText("Drednaw wins");
  await expect(statusOf(page)).toContainText("Drednaw wins");
});

test("a shared light raid offers no bot for its free seats", async ({ visitor }) => {
  const page = await visitor();
  await page.goto("/raid");
  await button(page, "Start the raid").click();
  await button(page, "Share").click();
  await button(page, "Show the QR code").click();
  await expect(page.getByText("0 of 4 joined")).toBeVisible();
  await expect(button(page, /bots/)).toHaveCount(0);
});

test("the editor gives no link while a figure is out of range", async ({ visitor }) => {
  const page = await visitor();
  await page.goto("/raid/boss");
  const hp = page.getByRole("group", { name: "Level 2" }).getByLabel("HP");
  const sharing = page.getByRole("region", { name: "Fight it, share it" });
  await hp.fill("100000");
  await expect(sharing).toContainText("To get the link, first correct HP (Level 2).");
  await expect(sharing.locator("a, input")).toHaveCount(0);
  await hp.fill("9000");
  const link = new URL(await sharing.getByLabel("Link to this Boss").inputValue());
  const { levels } = JSON.parse(Buffer.from(link.searchParams.get("boss"), "base64url").toString());
  expect(levels[1].hp).toBe(9000);
});

test("the print kit shows the longest names whole, each on its card", async ({ visitor }) => {
  const page = await visitor();
  const names = ["W".repeat(60), "Grand Déluge Magmatique ".repeat(3).slice(0, 60), "M".repeat(20)];
  const boss = { ...BOSSES.cindrake, name: names[0], attacks: names };
  await page.goto(`/raid/print?boss=${codeOf(boss)}`);
  await expect(page.locator(".raid-big-card")).toHaveCount(3);
  await page.emulateMedia({ media: "print" });
  await page.evaluate(() => document.fonts.ready);
  const cut = await page.locator(".raid-big-card, .raid-boss-card").evaluateAll((cards) =>
    cards.flatMap((card) =>
      [card, ...card.querySelectorAll("b, li, p")].flatMap((part) => {
        const [outer, inner] = [card, part].map((each) => each.getBoundingClientRect());
        const hides = getComputedStyle(part).overflow !== "visible";
        const over = Math.max(
          part.scrollWidth - part.clientWidth,
          part.scrollHeight - part.clientHeight,
        );
        const outside = inner.bottom > outer.bottom || inner.right > outer.right;
        return (hides && over > 1) || outside ? part.textContent : [];
      }),
    ),
  );
  expect(cut).toEqual([]);
});

/** A phone's photo: 3000 × 2000 as it is stored, with the tag that stands it upright. */
async function sidewaysPhoto(page) {
  const address = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 3000, height: 2000 });
    Object.assign(canvas.getContext("2d"), { fillStyle: "teal" }).fillRect(0, 0, 3000, 2000);
    return canvas.toDataURL("image/jpeg");
  });
  const jpeg = Buffer.from(address.split(",")[1], "base64");
  const turned = "ffe100224578696600004d4d002a00000008000101120003000000010006000000000000";
  const buffer = Buffer.concat([jpeg.subarray(0, 2), Buffer.from(turned, "hex"), jpeg.subarray(2)]);
  return { name: "photo.jpg", mimeType: "image/jpeg", buffer };
}

const pictureIn = (scope) => scope.locator(".raid-boss-art image");
const storedPictures = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((name) => name.includes("bossPicture")));

test("a Boss's picture is shrunk upright, shown on this device alone, and removed", async ({
  visitor,
}) => {
  const [page, friend] = [await visitor({ screen: "phone" }), await visitor()];
  await page.goto("/raid/boss");
  await page.getByLabel("Choose a picture").setInputFiles(await sidewaysPhoto(page));
  const picture = await pictureIn(page).getAttribute("href");
  const size = await page.evaluate(async (src) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    return [image.width, image.height];
  }, picture);
  expect(size).toEqual([360, 540]);

  await page.getByLabel("Name", { exact: true }).fill("Minou");
  const { search } = new URL(await page.getByLabel("Link to this Boss").inputValue());
  expect(search.length).toBeLessThan(500);
  await page.getByRole("link", { name: "Fight this Boss" }).click();
  await expect(pictureIn(page.locator(".raid-start-stage"))).toHaveAttribute("href", picture);
  await button(page, "Start the raid").click();
  await expect(pictureIn(page.locator(".raid-board"))).toHaveAttribute("href", picture);
  await page.goto(`/raid/print${search}`);
  await expect(pictureIn(page)).toHaveCount(3);

  await friend.goto(`/raid/print${search}`);
  await expect(friend.locator(".raid-boss-art")).toHaveCount(3);
  await expect(pictureIn(friend)).toHaveCount(0);

  await page.goto(`/raid/boss${search}`);
  await button(page, "Remove the picture").click();
  await expect(pictureIn(page)).toHaveCount(0);
  expect(await storedPictures(page)).toEqual([]);
});

test("a file that is no picture, or a full storage, is said, and the old picture stays", async ({
  visitor,
}) => {
  const page = await visitor();
  await page.goto("/raid/boss");
  const photo = await sidewaysPhoto(page);
  await page.getByLabel("Choose a picture").setInputFiles(photo);
  const picture = await pictureIn(page).getAttribute("href");
  const input = page.getByLabel("Change the picture");
  await input.setInputFiles({ ...photo, name: "notes.jpg", buffer: Buffer.from("Not a picture") });
  await expect(page.getByText("“notes.jpg” is no picture")).toBeVisible();
  await expectAccessible(page);

  await page.evaluate(() => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler ${size}`, "x".repeat(size));
      } catch {}
    }
  });
  await input.setInputFiles({
    name: "shot.png",
    mimeType: "image/png",
    buffer: await page.screenshot(),
  });
  await expect(page.getByText("storage is full or blocked")).toBeVisible();
  await page.reload();
  await expect(pictureIn(page)).toHaveAttribute("href", picture);
});
