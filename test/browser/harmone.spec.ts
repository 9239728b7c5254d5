import { HOUSE_SET } from "#shared/games/harmone/content/house-set.ts";
import { SMALL_SET } from "#test/rules/harmone/small-set.ts";
import { byKeyboard, click, playStep, promptOf, tap } from "./harmone-driver.ts";
import { playByTheLights } from "./hint-driver.ts";
import {
  boardOf,
  endingOf,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  seatPlayers,
  statusOf,
} from "./kit.ts";
import { test } from "./seeded-kit.ts";
import { followTutorial } from "./tutorial-driver.ts";

const button = (page, name) => page.getByRole("button", { name });

/** Everything that the server sends a page, by socket or by request, in order. */
function eavesdrop(page) {
  const heard = [];
  page.on("websocket", (socket) =>
    socket.on(
      "framereceived",
      ({ payload }) => payload !== "pong" && heard.push(JSON.parse(payload)),
    ),
  );
  page.on("response", async (response) => {
    if (response.url().includes("/api/tables")) heard.push(await response.json().catch(() => null));
  });
  return heard;
}

/** A card may be named once it has been shown or, if it is one's own, dealt or drawn. */
function expectNoLeak(heard, ownList) {
  const known = new Set();
  let dealt = 0;
  for (const message of heard) {
    for (const { card } of message?.events?.filter(({ type }) =>
      /^(placed|played|discarded|drew)$/.test(type),
    ) ?? []) {
      known.add(card);
    }
    // The seat's own list comes back in the order in which it was sent, which says nothing.
    // A player's picture is an animal, as some cards are.
    const text = JSON.stringify(message, (key, value) =>
      key === "picture" ? null : value,
    ).replaceAll(JSON.stringify(ownList), "[]");
    const named = Object.keys(HOUSE_SET.cards).filter(
      (id) => text.includes(`"${id}"`) && !known.has(id),
    );
    expect(named.filter((id) => !ownList.includes(id))).toEqual([]);
    for (const id of named) known.add(id);
    dealt += named.length;
  }
  expect(dealt).toBe(7);
}

function expectDrawsHidden(heard, seat) {
  const draws = heard
    .flatMap((message) => message?.events ?? [])
    .filter((event) => event.type === "drew" && event.seat !== seat);
  expect(new Set(draws.map(({ card }) => card))).toEqual(new Set([undefined]));
}

async function playToTheEnd(players) {
  const anyPrompt = () =>
    Promise.all(players.map(([page]) => promptOf(page).or(endingOf(page)).count()));
  while ((await endingOf(players[0][0]).count()) === 0) {
    await expect.poll(anyPrompt, { intervals: [10] }).toContain(1);
    for (const [page, press] of players) await playStep(page, press);
  }
}

test("two players pick and build decks, play to the end, and learn no secret", async ({
  server,
  visitor,
}) => {
  test.slow();
  const phone = await visitor({ screen: "phone", locale: "fr-FR" });
  const desktop = await visitor({ colorScheme: "dark" });
  const heard = [eavesdrop(phone), eavesdrop(desktop)];
  const players = [
    { page: phone, name: "Zoé" },
    { page: desktop, name: "Max" },
  ];
  const table = await seatPlayers(server, { game: "harmone", players });

  await expectAccessible(phone);
  await button(phone, "Jouer ce deck").tap();
  await button(desktop, /^Tide/).click();
  await button(desktop, "See and edit").click();
  await button(desktop, /^Penguin/).click();
  await desktop.getByLabel("Show only the cards in this deck").uncheck();
  await button(desktop, /^Whale/).click();
  await button(desktop, "Done").click();
  await button(desktop, "Play this deck").click();
  const built = [...HOUSE_SET.starters.tide.cards.filter((id) => id !== "penguin"), "whale"];

  while ((await boardOf(phone).locator(".harmone-token").count()) === 0) {
    await playStep(phone, tap);
    await playStep(desktop, click);
  }
  await expectAccessible(phone);
  await expectAccessible(desktop);
  await expectNoSidewaysScroll(phone);
  await expect(phone.locator(".harmone-hand")).toBeInViewport({ ratio: 1 });

  await playToTheEnd([
    [phone, tap],
    [desktop, click],
  ]);
  await expect(endingOf(desktop)).toContainText("Victory card");
  expect((await table.snapshot(1)).view.list).toEqual(built);
  expectNoLeak(heard[0], HOUSE_SET.starters.ember.cards);
  expectNoLeak(heard[1], built);
  for (const seat of [0, 1]) expectDrawsHidden(heard[seat], seat);
});

/** Thirty cheap fighters, so that whatever is dealt can be played the same way. */
const RECRUITS = {
  ...SMALL_SET,
  cards: {
    ...Object.fromEntries(SMALL_SET.starters.all.cards.map((id) => [id, SMALL_SET.cards.squire])),
    spare: SMALL_SET.cards.guard,
  },
};

/** A table at which the first page has the first turn. */
async function recruitsTable(server, pages) {
  const players = pages.map((page, seat) => ({ page, name: ["Zoé", "Max"][seat] }));
  const options = { set: RECRUITS, starters: ["all", "all"] };
  const table = await seatPlayers(server, { game: "harmone", options, players });
  const [winner] = (await table.snapshot()).actors;
  await button(pages[winner], winner === 0 ? "I start" : /^Go second/).click();
  await expect(statusOf(pages[0])).toHaveText(/Your turn/);
}

async function placeAndRun(page, base, destination) {
  await page.locator(".harmone-hand .lit").first().click();
  await button(page, `Place on the near ${base} base`).click();
  await page.locator(".harmone-token.lit").click();
  await button(page, destination).click();
}

test("each sees the field from their own side, a path is one tap, and the client can pass", async ({
  server,
  visitor,
}) => {
  const [zoe, max] = [await visitor(), await visitor()];
  await recruitsTable(server, [zoe, max]);
  await button(zoe, "Auto-pass").click();
  await zoe.getByLabel("Always pass").check();
  await zoe.keyboard.press("Escape");

  await zoe.locator(".harmone-hand .lit").first().click();
  await button(zoe, "Place on the near left base").click();
  const corner = async (page) => {
    const [token, field] = await Promise.all(
      [".harmone-token", ".harmone-field"].map((part) => page.locator(part).boundingBox()),
    );
    return [
      token.x < field.x + field.width / 2 ? "left" : "right",
      token.y < field.y + field.height / 2 ? "top" : "bottom",
    ];
  };
  expect(await corner(zoe)).toEqual(["left", "bottom"]);
  expect(await corner(max)).toEqual(["right", "top"]);

  await zoe.locator(".harmone-token.lit").click();
  await expectAccessible(zoe);
  await button(zoe, /^Move to the middle lane, square 2 \(2.actions\)/).click();
  await placeAndRun(max, "middle", /^Attack .* for 2 damage \(2.actions\)/);
  await expect(
    button(zoe, /\(Zoé\), middle lane, square 2, 2 ATK, 3 HP, in a fight/),
  ).toBeVisible();
  await expect(statusOf(zoe)).toHaveText(/Your turn/);
});

test("a game against a bot can be finished with the keyboard", async ({ server, visitor }) => {
  test.slow();
  const page = await visitor();
  await seatPlayers(server, { game: "harmone", players: [{ page, name: "Zoé" }, "normal"] });
  await byKeyboard(button(page, /^Rules/));
  await expect(page.locator(".chapter[aria-current]")).toContainText("exactly 30");
  await expectAccessible(page);
  await byKeyboard(button(page, /^Growth/));
  await expect(page.locator(".tt-close-up")).toContainText("Growth");
  await page.keyboard.press("Escape");
  await expect(button(page, /^Growth/)).toBeFocused();
  await page.keyboard.press("Escape");
  await playToTheEnd([[page, byKeyboard]]);
  await expect(endingOf(page)).toContainText("Victory card");
});

test("a game is finished on a phone by tapping what the hints light", async ({ visitor }) => {
  test.slow();
  const page = await visitor({ screen: "phone", viewport: { width: 390, height: 664 } });
  await page.goto("/play/harmone");
  await playByTheLights(page, endingOf(page), tap);
  await expect(endingOf(page)).toContainText("Victory card");
});

test("the tutorial is won on a phone by following the arrow", async ({ visitor }) => {
  await followTutorial(await visitor({ screen: "phone", locale: "fr-FR" }), "harmone");
});
