import { awaitsTapInMatch } from "#client/games/hogwarts/quidditch/staging.ts";
import { seeded } from "#shared/engine/chance.ts";
import { optionsOf } from "#shared/engine/presets.ts";
import { quidditch } from "#shared/games/hogwarts/quidditch/index.ts";
import { playByTheLights } from "./hint-driver.ts";
import { byKeyboard, byMouse, byTouch, oncePerKey, playToTheEnd } from "./hogwarts-hands.ts";
import { endingOf, expect, expectAccessible, expectNoSidewaysScroll, seatPlayers } from "./kit.ts";
import { playOnPitch } from "./quidditch-driver.ts";
import { test } from "./seeded-kit.ts";
import { followTutorial } from "./tutorial-driver.ts";

const chance = seeded("browser");
const options = optionsOf(quidditch);

test("two players finish a match, on a phone and on a desktop", async ({ server, visitor }) => {
  const players = [
    { name: "Zoé", page: await visitor({ screen: "phone", locale: "fr-FR" }), press: byTouch },
    { name: "Sam", page: await visitor({ colorScheme: "dark" }), press: byMouse },
  ];
  const table = await seatPlayers(server, { game: "quidditch", options, players });
  const once = oncePerKey();
  const { outcome } = await playToTheEnd(table, [0, 1], async (seat, { view, moves }) => {
    if (moves.length === 1 && !awaitsTapInMatch(moves[0])) return;
    const { page, press } = players[seat];
    await once(view.match?.phase.type, async () => {
      await expectAccessible(page);
      await expectNoSidewaysScroll(page);
    });
    // The strong bot changes its line-up, so that the players are moved by real taps.
    const placing = view.match?.phase.type === "lineUp";
    const move = quidditch.bot(view, placing ? "strong" : "normal", chance);
    await playOnPitch(page, move, press);
    if (!placing) return;
    const placed = async () => (await table.snapshot(seat)).view.match.squares;
    await expect
      .poll(async () => (await placed()).slice(6 * seat, 6 * seat + 6))
      .toEqual(move.squares);
  });
  const winner = players[outcome.winners[0]].name;
  await expect(endingOf(players[0].page)).toContainText(`${winner} a attrapé le Vif d’or.`);
  await expect(endingOf(players[1].page)).toContainText(`${winner} caught the Golden Snitch.`);
});

test("a match is finished by keyboard alone", async ({ server, visitor }) => {
  const page = await visitor();
  const table = await seatPlayers(server, {
    game: "quidditch",
    options,
    players: [{ page, name: "Sam" }, "normal"],
  });
  await playToTheEnd(table, [0], async (_seat, { view, moves }) => {
    if (moves.length === 1 && !awaitsTapInMatch(moves[0])) return;
    if (view.match) await expect(page.locator(".q-match :focus")).toBeAttached();
    await playOnPitch(page, quidditch.bot(view, "normal", chance), byKeyboard);
  });
  await expect(endingOf(page)).toContainText("caught the Golden Snitch");
});

test("a match is finished by tapping what the hints light", async ({ visitor }) => {
  const page = await visitor({ screen: "phone", viewport: { width: 390, height: 664 } });
  await page.goto("/play/quidditch");
  await playByTheLights(page, endingOf(page), byTouch);
  await expect(endingOf(page)).toContainText("caught the Golden Snitch");
});

test("a hint leads players that were moved back to the usual line-up", async ({ visitor }) => {
  const page = await visitor({ screen: "phone", viewport: { width: 390, height: 664 } });
  await page.goto("/play/quidditch");
  await byTouch(page.locator(".q-banner:enabled").first());
  const chaser = page.locator(".q-own").last();
  const usual = await chaser.getAttribute("aria-label");
  await byTouch(chaser);
  await byTouch(page.locator(".q-spot").last());
  await expect(chaser).not.toHaveAttribute("aria-label", usual);
  await page.getByRole("button", { name: "Hint", exact: true }).click();
  await page.keyboard.press("Escape");
  const lit = page.locator("[data-pointed]");
  await expect(lit).toHaveText("Usual line-up");
  await byTouch(lit);
  await expect(chaser).toHaveAttribute("aria-label", usual);
  await expect(lit).toHaveText("Ready");
});

test("the Quidditch tutorial is won on a phone", async ({ visitor }) => {
  await followTutorial(await visitor({ screen: "phone" }), "quidditch");
});
