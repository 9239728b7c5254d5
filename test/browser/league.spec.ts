import { readFile } from "node:fs/promises";
import { Api } from "#client/net/api.ts";
import { BOSSES } from "#shared/games/raid/content/bosses.ts";
import { readRoomId } from "#shared/protocol/links.ts";
import { test } from "./card-kit.ts";
import { boardOf, endingOf, expect, expectAccessible, expectNoSidewaysScroll } from "./kit.ts";
import { bossHpOf, dealAndSave, dealDamage, handOf } from "./raid-driver.ts";
import { screenFaults, TELEVISIONS } from "./television.ts";

const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });
const link = (page, name) => page.getByRole("link", { name });
const raidOf = (page, number) => page.getByRole("region", { name: `Raid ${number}` });
const expectHp = (page, hp) => expect.poll(() => bossHpOf(page)).toBe(hp);

const LONGEST = "Marie-Wilhelmine de La Tour-Maubourg-Roy";
const TWELVE = [
  ["Léa", 30],
  ["Tom", 50],
  ["Zoé", 60],
  ["Max", 80],
  ["Inès", 90],
  ["Noé", 100],
  ["Sacha", 120],
  ["Jade", 130],
  ["=1+1", 150],
  ["Hugo", 180],
  ["Emma", 220],
  [LONGEST, 230],
];

async function paste(page, text) {
  await page.getByLabel("Paste from a spreadsheet").fill(text);
  await button(page, "Add to the list").click();
}

/** The children of each raid that has been dealt, by pair. */
async function teamsOf(page, count) {
  const teams = page.locator(".league-team");
  await expect(teams).toHaveCount(count);
  return Promise.all((await teams.all()).map((team) => team.locator("bdi").allTextContents()));
}

async function downloaded(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFile(await file.path());
}

const openFile = (page, name, buffer) =>
  page
    .getByLabel("Open a file")
    .setInputFiles({ name, mimeType: "application/octet-stream", buffer });

test("an organiser runs twelve children's three raids through reloads, a second tab and a lost phone, prints their certificates, and starts next week's in three taps", async ({
  visitor,
}) => {
  const page = await visitor();
  const sent = [];
  page.on("request", (request) => request.method() === "POST" && sent.push(request.url()));
  await page.goto("/raid/league");
  await paste(page, ["Name\tStrongest attack", ...TWELVE.map((row) => row.join("\t"))].join("\n"));
  const teams = await teamsOf(page, 3);
  await expect(page.locator(".league-total b")).toHaveText(["480", "480", "480"]);
  await expectAccessible(page);
  await button(page, "Start 3 raids").click();
  await expect(page.getByRole("meter")).toHaveText(Array(3).fill("2200 / 2200 HP"));

  await link(page, "Play raid 1").click();
  await dealAndSave(page, 100, 2100);
  await page.reload();
  await expectHp(page, 2100);

  const tab = await page.context().newPage();
  await tab.goto("/raid/league");
  await expect(raidOf(tab, 1).getByRole("meter")).toHaveText("2100 / 2200 HP");
  await link(tab, "Play raid 2").click();
  await dealAndSave(tab, 200, 2000);
  await dealAndSave(page, 2100, 0);
  await button(page, "All the raids").first().click();
  await expect(page.getByRole("meter")).toHaveText([
    "0 / 2200 HP",
    "2000 / 2200 HP",
    "2200 / 2200 HP",
  ]);
  await expectAccessible(page);
  expect(sent).toEqual([]);

  await link(page, "Play raid 3").click();
  await button(page, "Share").click();
  await page.getByRole("radio", { name: "2" }).check();
  await button(page, "Show the QR code").click();
  const address = await page.getByLabel("Link to the table").inputValue();
  const phones = [];
  // The second child scans first.
  for (const seat of [1, 0]) {
    const phone = await visitor({ screen: "phone" });
    await phone.goto(address);
    await button(phone, `${teams[2][seat]} and ${teams[2][seat + 2]}`).tap();
    if (phones.unshift(phone) === 1) await expect(page.getByText("1 of 2 joined")).toBeVisible();
  }
  await dealDamage(boardOf(phones[0]), 300);
  await expectHp(page, 1900);
  await expect(handOf(phones[1]).getByRole("textbox")).toBeVisible();
  await phones[1].close();
  await page.reload();
  await page.getByRole("button", { name: `Play for ${teams[2][1]}` }).click();
  await dealDamage(page, 400);
  await expectHp(phones[0], 1500);
  await dealDamage(boardOf(phones[0]), 1500);
  await expectHp(page, 0);

  await tab.reload();
  await expectHp(tab, 2000);
  for (const count of [1, 2, 3, 4]) {
    await button(tab, /^Knock out /)
      .first()
      .click();
    await expect(tab.getByRole("img", { name: `Knock-outs: ${count} of 4` })).toBeVisible();
  }
  await button(page, "All the raids").first().click();
  await expect(page.locator(".league-raid > h2")).toHaveText([
    "Raid 1 Won",
    "Raid 2 Lost",
    "Raid 3 Won",
  ]);
  await tab.close();

  const dealt = [
    [100, 2100, 0, 0],
    [200, 0, 0, 0],
    [300, 400, 1500, 0],
  ];
  const [, ...lines] = (await downloaded(page, "Save as CSV")).toString().trimEnd().split("\r\n");
  expect(lines.map((line) => line.replace(/^"\d{4}-\d\d-\d\d",/, ""))).toEqual(
    teams.flatMap((team, raid) =>
      team.map((name, pair) => {
        const end = raid === 1 ? '"Lost"' : '"Won"';
        const figures = `${dealt[raid][pair]},${raid === 1 ? 200 : 2200},1,"","",${new Map(TWELVE).get(name)}`;
        return `"${name.replace("=", "'=")}",${raid + 1},"Drednaw",2,${end},${figures}`;
      }),
    ),
  );

  await link(page, "Certificates").click();
  await expect(page.locator(".league-certificate-name")).toHaveText(teams.flat());
  await expect(page.getByRole("heading", { name: "Raid Champion" })).toHaveCount(8);
  await expect(page.getByRole("heading", { name: "Brave Challenger" })).toHaveCount(4);
  await page.emulateMedia({ media: "print" });
  const sheets = await page.locator(".league-certificate > div").evaluateAll((all) =>
    all.map((sheet) => {
      const size = [sheet.offsetWidth, sheet.offsetHeight].map((pixels) =>
        Math.round((pixels * 25.4) / 96),
      );
      const spills =
        sheet.scrollHeight > sheet.clientHeight || sheet.scrollWidth > sheet.clientWidth;
      return `${size.join(" × ")}${spills ? ", and spills" : ""}`;
    }),
  );
  expect(sheets).toEqual(Array(12).fill("190 × 254"));
  for (const [format, height] of Object.entries({ A4: 842, Letter: 792 })) {
    const pdf = (await page.pdf({ format })).toString("latin1");
    const heights = [...pdf.matchAll(/\/MediaBox \[0 0 [\d.]+ (\d+)/g)].map((box) =>
      Number(box[1]),
    );
    expect(heights).toEqual(Array(12).fill(height));
  }
  await page.emulateMedia({ media: "screen" });

  await page.clock.setFixedTime(Date.now() + 7 * 24 * 3600_000);
  await page.goto("/");
  await link(page, "Helper for real cards").click();
  await link(page, "League night").click();
  await expect(link(page, /12 children · 2 of 3 raids won/)).toBeVisible();
  await button(page, "Start 3 raids").click();
  await expect(page.getByRole("meter")).toHaveText(Array(3).fill("2200 / 2200 HP"));
});

test("in a room, a child taps their name and is at their raid, the organiser plays for the rest, and a television shows all the raids", async ({
  server,
  visitor,
}) => {
  const [page, tv] = [await visitor(), await visitor({ locale: "fr-FR" })];
  await page.goto("/raid/league");
  await paste(
    page,
    TWELVE.slice(5)
      .map((row) => row.join(";"))
      .join("\n"),
  );
  await page.getByRole("radio", { name: "On phones, in a room" }).check();
  const [[first, second]] = await teamsOf(page, 2);
  await button(page, "Start 2 raids").click();
  const address = await page.getByLabel("Link to the room").inputValue();
  const healthOf = (screen) => screen.getByRole("meter", { includeHidden: true }).first();
  await expect(page.getByRole("meter")).toHaveCount(2);
  const hp = Number(await healthOf(page).getAttribute("aria-valuemax"));

  await tv.goto(`${address}/screen`);
  await expect(tv.locator(".tv-column .raid-scoreboard")).toHaveCount(2);
  await expect(tv.locator(".tv-column > h2")).toHaveText(["Raid 1", "Raid 2"]);
  await tv.setViewportSize(TELEVISIONS[0]);
  await expect.poll(() => screenFaults(tv)).toEqual([]);

  const comeIn = async (name) => {
    const phone = await visitor({ screen: "phone" });
    await phone.goto(address);
    await button(phone, name).tap();
    await expect(boardOf(phone)).toBeVisible();
    return phone;
  };
  const phone = await comeIn(first);
  await dealDamage(boardOf(phone), 100);
  await expect(healthOf(tv)).toHaveAttribute("aria-valuenow", String(hp - 100));
  await link(page, "Play raid 1").click();
  await dealDamage(page, 900);
  await expectHp(phone, hp - 1000);
  await button(page, "Undo").click();
  await expectHp(phone, hp - 100);

  // A child has tapped the wrong name.
  await button(page, "Phones").click();
  await button(page, `Free the name of ${first}`).click();
  await button(page, "Close").click();
  await expect(button(phone, first)).toBeVisible();
  await expectAccessible(phone);
  await button(phone, second).tap();
  await dealDamage(boardOf(phone), hp);
  await expect(tv.locator(".tv-column[data-over=true]")).toHaveCount(1);
  await expect(endingOf(phone)).toBeVisible();

  await button(page, "All the raids").first().click();
  await link(page, "Play raid 2").click();
  await dealDamage(page, 9000);
  await expectHp(page, 0);
  await button(page, "All the raids").first().click();
  await expect(page.getByRole("row").filter({ hasText: second })).toHaveText(
    `${second}1Won${hp - 100}`,
  );
  await expect(page.getByRole("cell", { name: "Won" })).toHaveCount(7);

  // The room serves again once it has heard that both tables are over.
  const id = address.split("/").at(-1);
  const { key } = await page.evaluate(
    (name) => JSON.parse(localStorage[name]),
    `tablee.room.${readRoomId(id).door}`,
  );
  await expect
    .poll(async () => (await new Api(server.origin).room(id, key)).inside.tables)
    .toEqual([]);
  await link(page, "Next night").click();
  await button(page, "Start 2 raids").click();
  await expect(page.getByLabel("Link to the room")).toHaveValue(address);
  await expect(tv.locator(".tv-column[data-over=false] .raid-scoreboard")).toHaveCount(2);
});

test("on a phone, a roster is mended, looked up, swapped, moved to another device and played with its cards", async ({
  visitor,
  service,
}) => {
  service.fault = null;
  const [page, other] = [await visitor({ screen: "phone" }), await visitor({ locale: "fr-FR" })];
  await page.goto("/raid/league");
  await openFile(page, "club.xlsx", await readFile("test/fixtures/roster.xlsx"));
  await expect(page.getByText("2 children added.")).toBeVisible();
  await button(page, "Paste or open a list").tap();
  await paste(page, "Léa,Drednaw SSH 61,Drednaw SSH 61\nTom,8\nZoé,20");
  await expect(page.getByText("Line 2 (Tom): “8” is not an attack’s damage")).toBeVisible();
  await expect(page.getByLabel("Paste from a spreadsheet")).toHaveValue("Tom\t8");
  await paste(page, "Tom\t10\nMax\t30");
  await button(page, "Look up 1 card").tap();
  await expect(page.getByText("1 card found.")).toBeVisible();

  await page.getByRole("checkbox", { name: /^Chloé/ }).uncheck();
  await expect(raidOf(page, 1)).toContainText("Tom needs a stronger card: an attack of 70 would");
  await button(page, "Edit Tom").tap();
  await button(page, "Find the card (Card 1)").tap();
  await page.getByRole("radio", { name: "Of the game" }).check();
  await button(page, "Choose Stonjourner V").tap();
  await expectAccessible(page);
  await button(page, "Save").tap();
  await expect(page.locator(".league-total b")).toHaveText("330");
  const [[a, b, c, d]] = await teamsOf(page, 1);
  for (const name of [a, d]) await button(raidOf(page, 1), new RegExp(`^${name}`)).tap();
  await expect(raidOf(page, 1).locator("bdi")).toHaveText([d, b, c, a]);
  await page.reload();
  await expect(raidOf(page, 1).locator("bdi")).toHaveText([d, b, c, a]);
  await expectNoSidewaysScroll(page);

  const saved = await downloaded(page, "Save to a file");
  await other.goto("/raid/league");
  const open = (buffer) =>
    other
      .getByLabel("Ouvrir un fichier")
      .setInputFiles({ name: "ligue.json", mimeType: "text/plain", buffer });
  await open(saved.subarray(0, -9));
  await expect(other.getByText("Ce n’est pas une ligue enregistrée")).toBeVisible();
  await open(saved);
  await expect(other.getByRole("heading", { name: "Présents : 4 sur 5" })).toBeVisible();
  await other.getByRole("radio", { name: "Complet" }).check();
  await expect(other.getByText("Zoé emprunte Roublenard")).toBeVisible();
  await button(other, "Lancer le raid").click();
  const csv = (await downloaded(other, "Enregistrer en CSV")).toString();
  expect(csv).toMatch(/^\ufeff"Date";"Prénom";/);
  expect(csv).toMatch(/;"Léa";1;"Torgamord";2;"Inachevé";0;0;1;"Drednaw";"Drednaw";130\r\n/);
  await link(other, "Jouer le raid 1").click();
  await expectHp(other, 2200);
  await expect(other.getByRole("region", { name: "Léa" })).toContainText("Drednaw");

  // Back on the phone, three children meet a Boss from the editor, and a fourth comes late.
  const levels = BOSSES.drednaw.levels.map((level) => ({ ...level, hp: 7770 }));
  const boss = JSON.stringify({ ...BOSSES.drednaw, name: "Minou", levels });
  const linked = `/raid/league?boss=${Buffer.from(boss).toString("base64url")}`;
  await page.goto(linked.slice(0, -20));
  await expect(page.getByText("The link’s Boss could not be read")).toBeVisible();
  await page.goto(linked);
  await expect(page.getByRole("radio", { name: "Minou" })).toBeChecked();
  for (const name of ["Cindrake", "Minou"]) await page.getByRole("radio", { name }).check();
  await page.getByRole("checkbox", { name: /^Tom/ }).uncheck();
  await button(page, /^Start /).tap();
  await expect(page.getByRole("meter")).toHaveText("7770 / 7770 HP");
  await link(page, "Play raid 1").tap();
  await button(page, "Share").tap();
  await expect(page.getByRole("radio", { name: "3" })).toBeChecked();
  await page.goto("/raid/league?boss=cindrake");
  await button(page, "Add a latecomer").tap();
  await page.getByRole("textbox", { name: "Name" }).fill("Tom");
  await button(page, "Give them the pair").tap();
  await expect(page.getByRole("rowheader", { name: "Tom" })).toBeVisible();
  await expect(button(page, "Add a latecomer")).toHaveCount(0);
  await link(page, "Next night").tap();
  await expect(page.getByRole("radio", { name: "Cindrake" })).toBeChecked();
});
