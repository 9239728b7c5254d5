import { square } from "#shared/games/hogwarts/core/map.ts";
import { bestTowers } from "#shared/games/hogwarts/voldemort/bot/placing.ts";
import { bestRoute } from "#shared/games/hogwarts/voldemort/bot/route.ts";
import { moves } from "#shared/games/hogwarts/voldemort/moves.ts";
import { presets } from "#shared/games/hogwarts/voldemort/options.ts";
import { pawnOf } from "#shared/games/hogwarts/voldemort/pawns.ts";
import { ordersOf } from "#shared/games/hogwarts/voldemort/phase.ts";
import { freeTowers } from "#shared/games/hogwarts/voldemort/rebirth.ts";
import { endOf, routes } from "#shared/games/hogwarts/voldemort/routes.ts";
import { followHint } from "./hint-driver.ts";
import { byKeyboard, byMouse, byTouch, playToTheEnd } from "./hogwarts-hands.ts";
import {
  boardOf,
  endingOf,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  seatPlayers,
} from "./kit.ts";
import { test } from "./seeded-kit.ts";
import { followTutorial } from "./tutorial-driver.ts";
import { playStep, reach } from "./voldemort-driver.ts";

const ENDINGS = ["no_wand", "no_stone", "horcruxes_left", "final_roll"];
const [STANDARD, ONE_HERO] = presets.map(({ options }) => options);
const READY = ".tt-actions button, .hw-cloth button";

/** Checks the page the first time that each phase is met. */
function inspector(page) {
  const seen = new Set();
  return async ({ phase }) => {
    const marching = phase.type === "walk" && phase.pawn === "voldemort";
    const moment = marching ? "march" : phase.fight?.incoming ? "answer" : phase.type;
    if (seen.has(moment)) return;
    seen.add(moment);
    await expect(boardOf(page).locator(READY).first()).toBeVisible();
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
  };
}

test("a phone plays the dark side of the first preset to the end", async ({ server, visitor }) => {
  const page = await visitor({ screen: "phone", locale: "fr-FR", colorScheme: "dark" });
  const players = [{ page, name: "Zoé" }, "normal", "normal", "normal"];
  const table = await seatPlayers(server, { game: "voldemort", options: STANDARD, players });
  const inspect = inspector(page);
  const { outcome } = await playToTheEnd(table, [0], async (_seat, snapshot) => {
    await inspect(snapshot.view);
    await playStep(page, snapshot, byTouch);
  });
  expect(ENDINGS).toContain(outcome.reason);
  await expect(endingOf(page)).toContainText("Horcruxes détruits");
});

test("a desktop plays Harry to the end by keyboard alone", async ({ server, visitor }) => {
  const page = await visitor();
  const table = await seatPlayers(server, {
    game: "voldemort",
    options: ONE_HERO,
    players: ["normal", { page, name: "Ana" }],
  });
  const inspect = inspector(page);
  const { outcome } = await playToTheEnd(table, [1], async (_seat, snapshot) => {
    await inspect(snapshot.view);
    await playStep(page, snapshot, byKeyboard);
  });
  expect(ENDINGS).toContain(outcome.reason);
  await expect(endingOf(page)).toContainText("Horcruxes destroyed");
});

test("a hero hands a card to a friend, and both sides' needs are in sight", async ({
  server,
  visitor,
}) => {
  const page = await visitor();
  const table = await seatPlayers(server, {
    game: "voldemort",
    players: [{ page, name: "Ana" }, "normal"],
  });
  const board = boardOf(page);
  await byMouse(board.locator("button.hw-sheet", { hasText: "Harry Potter" }));
  await expect(board.locator(".do-roll")).toBeVisible();
  await expect(board.locator(".v-quests .heroes")).toContainText("Find the fang or the sword");
  await expect(board.locator(".v-quests .dark .hw-token")).toHaveCount(4);
  await byMouse(board.locator(".v-quests .heroes"));
  await expect(board.locator(".hw-pin").first()).toBeVisible();

  const { hands } = (await table.snapshot(0)).view;
  await byMouse(board.locator(`[data-held="harry ${hands.harry[0]}"] button`).first());
  await byMouse(board.locator(".do-give-ron"));
  await expect
    .poll(async () => (await table.snapshot(0)).view.hands.ron)
    .toEqual([...hands.ron, hands.harry[0]]);
});

test("the dark side changes one Death Eater's tower", async ({ server, visitor }) => {
  const page = await visitor();
  const { table, view } = await reach(server, page, ({ phase }) => phase.type === "post");
  const board = boardOf(page);
  const tower = freeTowers(view).find((free) => !bestTowers(view).includes(free));
  await byMouse(board.locator('[data-pawn="yaxley"]'));
  await board.locator(`.hw-lit[data-square="${tower}"]`).press("Enter");
  await byMouse(board.locator(".do-go"));
  const posted = async () =>
    (await table.snapshot(0)).view.pawns.slice(-6).map(({ square }) => square);
  await expect.poll(posted).toEqual(bestTowers(view).with(4, tower));
});

test("one tap accepts every pawn's move, a changed one included", async ({ server, visitor }) => {
  const page = await visitor({ screen: "phone" });
  const isQuiet = (move) => move.foe === null && square(endOf(move)).kind !== "common-room";
  const isMarch = (view) =>
    view.deadline === null &&
    ordersOf(view).length > 2 &&
    view.phase.type === "walk" &&
    ordersOf(view).every((order) => isQuiet(bestRoute(view, order))) &&
    routes(view, ordersOf(view).at(-1)).filter(isQuiet).length > 1;
  const { table, view } = await reach(server, page, isMarch);
  const ends = ordersOf(view).map((order) => endOf(bestRoute(view, order)));
  const last = ordersOf(view).at(-1);
  const other = routes(view, last)
    .filter(isQuiet)
    .map(endOf)
    .find((end) => end !== ends.at(-1));

  const board = boardOf(page);
  await byTouch(board.locator(`[data-pawn="${last.pawn}"]`));
  await board.locator(`.hw-lit[data-square="${other}"]`).press("Enter");
  await byTouch(board.locator(".do-accept-all"));
  const squares = async () => {
    const now = (await table.snapshot(0)).view;
    return ordersOf(view).map(({ pawn }) => pawnOf(now, pawn).square);
  };
  await expect.poll(squares).toEqual(ends.with(-1, other));
});

test("a shield answers an attack, after a reload too", async ({ server, visitor }) => {
  const page = await visitor({ screen: "phone" });
  const { table, view } = await reach(
    server,
    page,
    (seen) => seen.phase.fight?.incoming && moves(seen).some(({ card }) => card === "protego"),
  );
  await page.reload();
  const target = view.phase.fight.pawns[view.phase.fight.go];
  await expect(boardOf(page).getByText("Down to 0 life, you lose")).toBeInViewport({ ratio: 1 });
  await byTouch(boardOf(page).locator(`[data-held="${target} protego"] button.lit`).first());
  await byTouch(boardOf(page).locator(".do-play"));
  await expect(boardOf(page).locator(".do-attack")).toBeVisible();
  const now = (await table.snapshot(view.you)).view;
  expect(pawnOf(now, target).life).toBe(pawnOf(view, target).life);
});

test("a hero takes a Portkey for the weapon in the graveyard", async ({ server, visitor }) => {
  const page = await visitor({ screen: "phone" });
  const trip = (seen) =>
    seen.phase.type === "place" &&
    moves(seen).find(({ type, token }) => type === "fetch" && seen.lying[token] === "graveyard");
  const { table, view } = await reach(server, page, trip);
  await byTouch(boardOf(page).getByRole("button", { name: /^Portkey:/ }));
  await expect
    .poll(async () => pawnOf((await table.snapshot(1)).view, view.phase.pawn))
    .toMatchObject({ square: "pitch", portkey: 0, tokens: [trip(view).token] });
});

const MOMENTS = {
  "a roll": ({ phase }) => phase.type === "start",
  "a walk": ({ phase }) => phase.type === "walk" && phase.pawn === "ron",
  "a Death Eater's march": (view) => view.phase.type === "walk" && ordersOf(view).length === 5,
  "a trip": (view) => moves(view).some(({ type }) => type === "fetch"),
  "the towers": ({ phase }) => phase.type === "post",
  "the Stone's place": ({ phase }) => phase.type === "hide",
  "an attack": ({ phase }) => phase.type === "fight",
  "an answer": (view) => view.phase.fight?.incoming && moves(view).length > 1,
};

test("hints give a reason and a light, from the choice of a wizard to a fight", async ({
  server,
  visitor,
}) => {
  const page = await visitor({ screen: "phone" });
  const choice = ({ phase }) => phase.type === "choose";
  for (const [moment, holds] of Object.entries({ choice, ...MOMENTS })) {
    const { table, view } = await reach(server, page, holds);
    const { seq } = await table.snapshot(view.you);
    await test.step(moment, () => followHint(page));
    await expect.poll(async () => (await table.snapshot(view.you)).seq).toBeGreaterThan(seq);
  }
});

test("the last battle is settled on one die each", async ({ server, visitor }) => {
  const [dark, harry] = [await visitor(), await visitor({ screen: "phone" })];
  const { table } = await reach(server, dark, ({ phase }) => phase.type === "final");
  await table.open(harry, 1);
  await expect(boardOf(harry).getByRole("heading", { name: "The last battle" })).toBeVisible();
  await expectAccessible(harry);
  const { outcome } = await playToTheEnd(table, [0, 1], (seat, snapshot) =>
    playStep([dark, harry][seat], snapshot, byMouse),
  );
  const winner = ["Lord Voldemort", "Harry Potter"][outcome.winners[0]];
  await expect(endingOf(harry)).toContainText(`${winner} won the last roll.`);
});

test("the rules open at the chapter on what is happening", async ({ server, visitor }) => {
  const page = await visitor();
  await reach(server, page, ({ phase }) => phase.type === "start");
  await byMouse(page.getByRole("button", { name: "Rules" }));
  await expect(page.locator(".chapter[aria-current] h3")).toHaveText("Pettigrew’s errand");
  await expectAccessible(page);
});

test("the tutorial is won on a phone", async ({ visitor }) => {
  await followTutorial(await visitor({ screen: "phone" }), "voldemort");
});
