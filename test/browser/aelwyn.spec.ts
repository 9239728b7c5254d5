import { build } from "vite";
import { aelwyn } from "#shared/games/aelwyn/index.ts";
import { THROWS_DIGEST } from "#test/fixtures/aelwyn-throws.ts";
import { dealt, Siege } from "#test/rules/aelwyn/siege.ts";
import { choicesOf, playToTheEnd } from "./aelwyn-driver.ts";
import { followHint } from "./hint-driver.ts";
import { boardOf, endingOf, expect, expectAccessible, expectNoSidewaysScroll } from "./kit.ts";
import { seededTable, test } from "./seeded-kit.ts";
import { followTutorial } from "./tutorial-driver.ts";

const names = ["Zoé", "Bo", "Cy"];
/** With these, the tests' own way of playing throws a die blind and wins in two rounds. */
const SEEDS = { solo: "tower 2645", trio: "tower 316", deal: "tower 6" };

/** Seat 0 has the Tank and the Thief, 1 the Archer and the Mage, 2 the Healer and the Monk. */
const trio = () => new Siege({ seats: 3 });
const tableAt = (server, { state }) => seededTable(server, aelwyn, { names, state });
const hexagon = (page, id) => page.locator(`[data-hex="${id}"]`);

/** Points on a bare socket, then moves: a spectator that hears the move has heard all it will. */
async function pointingIsHeard(page, table) {
  const [seat] = (await table.snapshot()).actors;
  const { seats, moves } = await table.snapshot(seat);
  const command = { type: "move", n: seats[seat].n, move: moves[0] };
  return page.evaluate(
    async ({ id, key, command }) => {
      const greet = (hello) =>
        new Promise((greeted) => {
          const socket = new WebSocket(`ws://${location.host}/api/tables/${id}/ws`);
          socket.onopen = () => socket.send(JSON.stringify({ type: "hello", ...hello }));
          socket.onmessage = () => greeted(socket);
        });
      const [player, spectator] = [await greet({ key }), await greet({})];
      player.send(JSON.stringify({ type: "signal", kind: "point", data: 4 }));
      player.send(JSON.stringify({ type: "command", id: 1, command }));
      return new Promise((heard) => {
        spectator.onmessage = ({ data }) => {
          const { type, kind } = JSON.parse(data);
          if (kind === "point" || type === "update") heard(kind === "point");
        };
      });
    },
    { id: table.id, key: table.keys[seat], command },
  );
}

test("Chromium gets the same 10,000 blind throws as Node and workerd", async ({ visitor }) => {
  const lib = { entry: "test/fixtures/aelwyn-throws.ts", formats: ["iife"], name: "throws" };
  const [{ output }] = await build({
    configFile: false,
    logLevel: "error",
    build: { lib, write: false },
  });
  const page = await visitor();
  const script = `(() => { ${output[0].code}; return throws.tallyThrows("printed").digest; })()`;
  expect(await page.evaluate(script)).toBe(THROWS_DIGEST);
});

test("one player finishes a solo game, by keyboard alone", async ({ server, visitor }) => {
  const table = await seededTable(server, aelwyn, { names: ["Ana"], seed: SEEDS.solo });
  const page = await table.open(await visitor(), 0);
  await expect(choicesOf(page).first()).toBeVisible();
  const onChoice = page.locator(":is(.lit, .tt-actions > .primary):focus");
  while (!(await onChoice.isVisible())) await page.keyboard.press("Tab");
  for (;;) {
    await expect(onChoice.or(endingOf(page))).toBeVisible();
    if (await endingOf(page).isVisible()) break;
    await page.keyboard.press("Enter");
  }
  await expect(endingOf(page)).toContainText("the tower is saved");
});

test("three players finish a game together, one on a phone and in French", async ({
  server,
  visitor,
}) => {
  const pages = [
    await visitor({ screen: "phone", locale: "fr-FR" }),
    await visitor({ colorScheme: "dark" }),
    await visitor(),
  ];
  const table = await seededTable(server, aelwyn, { names, seed: SEEDS.trio });
  await Promise.all(pages.map((page, seat) => table.open(page, seat)));
  const unchecked = new Set(["choose", "roll", "place", "heal", "rock"]);
  await playToTheEnd(table, pages, async (page, { phase }) => {
    if (!unchecked.delete(phase.type)) return;
    await expectAccessible(page);
    await expectNoSidewaysScroll(pages[0]);
  });
  expect([...unchecked]).toEqual([]);
  await expect(endingOf(pages[0])).toContainText("la tour est sauvée");
});

test("a free hexagon shows what it adds, and a player points at it for all", async ({
  server,
  visitor,
}) => {
  const table = await tableAt(server, trio().roll(7).do("roll"));
  const mover = await table.open(await visitor(), 0);
  const friend = await table.open(await visitor({ screen: "phone" }), 1);
  const spectator = await table.open(await visitor());
  for (const page of [mover, friend, spectator])
    await expect(hexagon(page, 4).locator(".ael-gain")).toHaveText("+14");
  await hexagon(mover, 4).hover();
  await expect(mover.locator(".previewed")).toHaveText("Attack14");
  await expect(mover.locator(".ael-odds")).toContainText("24% chance of none");

  await hexagon(friend, 4).tap();
  for (const page of [mover, spectator])
    await expect(boardOf(page)).toContainText("points at Fight B2");

  await hexagon(mover, 3).click();
  await expect(mover.getByRole("dialog")).toContainText("out of play");
});

test("Silence shuts chat and pointing, on the server", async ({ server, visitor }) => {
  const table = await tableAt(server, trio().nextRoundUnder("silence"));
  await expect(table.send(0, { type: "chat", text: "Take the chest" })).rejects.toThrow(
    "forbid talk",
  );
  const page = await table.open(await visitor({ screen: "phone" }), 1);
  await expect(page.locator(".ael-spell", { hasText: "Silence" }).first()).toBeVisible();
  await expect(page.getByRole("button", { name: "Point at" })).toHaveCount(0);
  expect(await pointingIsHeard(page, table)).toBe(false);

  const talkative = await tableAt(server, trio());
  expect(await pointingIsHeard(page, talkative)).toBe(true);
});

test("the Monk takes a second die along: a hero, then a hexagon", async ({ server, visitor }) => {
  const game = trio()
    .tactics({ tank: [12, 1], monk: [10, 2] })
    .wave(0);
  const table = await tableAt(server, game.do("teleport", { hex: 14 }));
  const page = await table.open(await visitor({ screen: "phone" }), 2);
  await page.locator('.ael-sheet.lit[data-hero="tank"]').tap();
  await hexagon(page, 4).and(page.locator(".lit")).tap();
  await expect
    .poll(async () => (await table.snapshot()).view.heroes[0].die)
    .toEqual({ face: 12, at: 4 });
});

test("only the traitor's page tells of the traitor, and only while its plaque is turned up", async ({
  server,
  visitor,
}) => {
  const table = await tableAt(server, dealt(4, 3));
  const traitor = await table.open(await visitor({ screen: "phone" }), 1);
  const other = await table.open(await visitor(), 2);
  const plaque = (page) => page.locator("button.ael-secret");
  await expect(plaque(traitor)).toContainText("look at your plaque");
  expect(await traitor.content()).not.toMatch(/possessed/i);
  await expectAccessible(traitor);
  await plaque(traitor).tap();
  await expect(plaque(traitor)).toContainText("The Mage is possessed: you are the traitor");
  await expect(traitor.locator(".ael-sheet.possessed")).toHaveAttribute("data-hero", "mage");
  await expectAccessible(traitor);
  await plaque(traitor).tap();
  await expect(traitor.locator(".ael-sheet.possessed")).toHaveCount(0);

  await plaque(other).click();
  await expect(plaque(other)).toContainText("Your plaque is blank");
  expect(await other.content()).not.toMatch(/possessed/i);
  expect((await table.snapshot()).view.possessed).toBeNull();
});

test("a blank plaque left face up is face down again when a new deal makes a traitor", async ({
  server,
  visitor,
}) => {
  const game = dealt(12, 3)
    .tactics({ archer: [12, 14] })
    .with({ omen: "possession" });
  const table = await seededTable(server, aelwyn, { names, state: game.state, seed: SEEDS.deal });
  const page = await table.open(await visitor({ screen: "phone" }), 1);
  const plaque = page.locator("button.ael-secret");
  await plaque.tap();
  await expect(plaque).toContainText("Your plaque is blank");
  await page.getByRole("button", { name: "Roll the wave" }).tap();
  await expect(page.locator(".ael-round")).toContainText("Round 3");
  expect((await table.snapshot(1)).view.possessed).not.toBeNull();
  await expect(plaque).toContainText("look at your plaque");
  await expect(page.locator(".ael-sheet.possessed")).toHaveCount(0);
});

test("the Healer changes the share-out on offer", async ({ server, visitor }) => {
  const game = trio().give("life", { tank: 2, healer: 4 });
  const table = await tableAt(server, game.tactics({ tank: [3, 1], healer: [3, 5] }).wave(0));
  const page = await table.open(await visitor({ screen: "phone" }), 2);
  await page.getByRole("button", { name: "Adjust" }).tap();
  const dialog = page.getByRole("dialog");
  await expectAccessible(page);
  const less = dialog.getByRole("button", { name: "One less", disabled: false });
  while ((await less.count()) > 0) await less.first().tap();
  await dialog.getByRole("button", { name: "One more" }).last().tap();
  // The half-given answer outlasts a reload.
  await page.reload();
  await dialog.getByRole("button", { name: "Accept" }).tap();
  await expect(page.getByRole("log").last()).toContainText(/Healing: Healer\s\+1\./);
});

test("the form opens on the standard game, which hints play to its end", async ({ visitor }) => {
  const page = await visitor({ screen: "phone", name: "Zoé" });
  await page.goto("/new/aelwyn");
  await expect(page.getByRole("radio", { name: "Standard" })).toBeChecked();
  await expectAccessible(page);
  await page.goto("/play/aelwyn");
  const hint = page.getByRole("button", { name: "Hint", exact: true });
  for (;;) {
    await expect(hint.or(endingOf(page)).first()).toBeVisible();
    if (await endingOf(page).isVisible()) break;
    await followHint(page);
  }
  await expect(endingOf(page)).toContainText("Black pillars sealed");
});

test("the tutorial ends in a win, and the rules page teaches the standard game", async ({
  visitor,
}) => {
  const page = await visitor({ screen: "phone" });
  await followTutorial(page, "aelwyn");
  await page.goto("/rules/aelwyn");
  for (const name of ["The blind throw", "The siege (house rule)"])
    await expect(page.getByRole("heading", { name })).toBeVisible();
  await expectAccessible(page);
});
