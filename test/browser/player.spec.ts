import { readFileSync } from "node:fs";
import { storedFixtures } from "#test/fixtures/stored.ts";
import {
  boardOf,
  endingOf,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  seatPlayers,
  test,
} from "./kit.ts";
import { acceptLink, copyOf, makeLink, sheetOf, storedIn, wipe } from "./linking.ts";

const released = storedFixtures().find(({ name }) => name.startsWith("format-1/harmone")).save;
const DECK = { id: 1, set: "Harmone", name: "Wolves", cards: ["wisp"] };

/** The other names that the released site stored, in the shapes that it gave them. */
const KEPT = {
  name: "Zoé",
  theme: "dark",
  muted: true,
  animation: "none",
  hints: "always",
  language: "en",
  "aelwyn.won": true,
  "harmone.decks": [DECK],
  "harmone.passing": "never",
  "hogwarts.best.short.solo": 14,
  "spell-master.level": "adult",
  "spell-master.notebook": { asked: 12, spells: { lumos: { streak: 2, due: 20 } } },
};

function releasedBrowser({ origin }, more = {}) {
  const values = Object.entries({ ...KEPT, doubleTaps: "off", ...more });
  const own = values.map(([name, value]) => ({
    name: `tablee.${name}`,
    value: JSON.stringify(value),
  }));
  const localStorage = [...released.localStorage, ...own];
  return {
    storageState: {
      cookies: [],
      origins: [{ origin, localStorage, indexedDB: released.indexedDB }],
    },
  };
}

const duel = (server, other) =>
  seatPlayers(server, {
    game: "harmone",
    players: [{ name: "Zoé" }, { name: other }],
    clock: { seconds: 86_400 },
  });
const row = (id, key, state) => ({
  [`table.${id}`]: { id, key, state, game: "harmone", seen: Date.UTC(2024, 11, 25, 12) },
});

test("a player of the released site links a second device, wipes the first, and loses nothing", async ({
  server,
  visitor,
}) => {
  const [won, running] = [await duel(server, "Bo"), await duel(server, "Cy")];
  await won.send(1, { type: "resign" });
  const tables = {
    ...row(won.id, won.keys[0], "finished"),
    ...row("0".repeat(30), won.keys[0], "finished"),
    ...row(running.id, running.keys[0], "playing"),
  };
  const phone = await visitor({ screen: "phone", ...releasedBrowser(server, tables) });
  const asked = [];
  phone.on("request", (request) => asked.push(request.url()));

  // The table that has expired counts as a game, though nobody knows who won it.
  await phone.goto("/");
  await expect
    .poll(async () =>
      Object.keys(await storedIn(phone)).filter((name) => name.startsWith("result.")),
    )
    .toHaveLength(2);
  await phone.getByRole("complementary", { name: "Keep what you have" }).getByRole("link").click();
  await expect(sheetOf(phone, "My games")).toContainText(/Harmone2\sgames · 1\swin/);
  await expect(sheetOf(phone, "Badges").getByText("First cup")).toBeVisible();
  await expectAccessible(phone);
  await expectNoSidewaysScroll(phone);
  expect(await storedIn(phone)).toMatchObject(KEPT);
  expect(asked.filter((url) => url.includes("/api/player"))).toEqual([]);

  const link = await makeLink(phone);
  expect(asked.filter((url) => url.includes(link.split("=")[1]))).toEqual([]);
  const laptop = await visitor();
  await acceptLink(laptop, link);
  await expect(laptop.getByRole("heading", { level: 1 })).toHaveText("Zoé");
  await expect(laptop.locator("html")).toHaveAttribute("data-theme", "dark");
  // A change goes up by itself.
  await laptop.getByRole("textbox", { name: "Your name" }).fill("Zoé B.");
  await expect.poll(async () => (await copyOf(server, link)).values.name).toBe("Zoé B.");

  await wipe(phone);
  await laptop.goto(`/t/${running.id}`);
  await expect(boardOf(laptop)).toBeVisible();
  await running.send(1, { type: "resign" });
  await expect(endingOf(laptop)).toContainText("You win");
  await expect(endingOf(laptop).locator(".rewards")).toBeAttached();
  await laptop.goto("/me");
  await expect(sheetOf(laptop, "My devices")).toContainText("Linked, and up to date.");

  // An installed app has no address bar, and is handed no link: it is pasted.
  // The wipe has put the guard against double taps back, so the keyboard answers.
  await phone.goto("/me");
  await phone.getByRole("button", { name: "I have a link" }).tap();
  const paste = async (text) => {
    await phone.getByRole("textbox", { name: "Paste your link" }).fill(text);
    await phone.getByRole("button", { name: "Continue" }).press("Enter");
  };
  await paste(`${server.origin}/t/${running.id}#key=${running.keys[0]}`);
  await expect(phone.getByRole("dialog")).toContainText("This is not a link from");
  await paste(`Mine: ${link}.`);
  await phone.getByRole("button", { name: "Yes, it is mine" }).press("Enter");
  await expect(phone).toHaveURL("/me");
  await expect(sheetOf(phone, "My devices")).toContainText("Linked, and up to date.");
  await expect(sheetOf(phone, "My games")).toContainText(/Harmone3\sgames · 2\swins/);
  await expect(sheetOf(phone, "People I have played with").getByRole("listitem")).toHaveText([
    /^Cy/,
    /^Bo/,
  ]);
  expect(await storedIn(phone)).toMatchObject({
    ...KEPT,
    name: "Zoé B.",
    [`table.${running.id}`]: { key: running.keys[0] },
  });
});

test("everything is saved as a file, erased, and opened again, with the game that was in progress", async ({
  server,
  visitor,
}) => {
  const page = await visitor(releasedBrowser(server));
  await page.goto("/me");
  const link = await makeLink(page);
  const saved = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save as a file" }).click();
  const buffer = readFileSync(await (await saved).path());

  await page.getByRole("button", { name: "Erase everything" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Erase everything" }).click();
  await expect(page).toHaveURL("/");
  expect(Object.keys(await storedIn(page)).filter((name) => name !== "offered")).toEqual([]);
  await page.goto(link);
  await expect(page.getByRole("dialog")).toContainText("This link no longer works");
  await page.getByRole("button", { name: "Cancel" }).click();

  const open = (contents) =>
    page
      .getByLabel("Open a file")
      .setInputFiles({ name: "a.json", mimeType: "application/json", buffer: contents });
  await open(Buffer.from('{"format": "tablee-league"}'));
  await expect(sheetOf(page, "My data")).toContainText("This is not a file saved from");
  await open(Buffer.concat([Buffer.from("\ufeff"), buffer]));
  await expect(sheetOf(page, "My data")).toContainText("The file has been added");
  expect(await storedIn(page)).toMatchObject(KEPT);
  await page.goto(released.path);
  await expect(boardOf(page)).toBeVisible();
});
