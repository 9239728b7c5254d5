import { seeded } from "#shared/engine/chance.ts";
import { optionsOf } from "#shared/engine/presets.ts";
import { mission } from "#shared/games/hogwarts/year/content/missions.ts";
import { hogwarts } from "#shared/games/hogwarts/year/index.ts";
import { before, casting, newYear, walking, year } from "#test/rules/hogwarts/story.ts";
import { playAtSchool } from "./hogwarts-driver.ts";
import { byKeyboard, byMouse, byTouch, oncePerKey, playToTheEnd } from "./hogwarts-hands.ts";
import { endingOf, expect, expectAccessible, expectNoSidewaysScroll, seatPlayers } from "./kit.ts";
import { layoutFaults } from "./layout-faults.ts";
import { seededTable, test } from "./seeded-kit.ts";
import { followTutorial } from "./tutorial-driver.ts";

const chance = seeded("browser");

const sit = (server, page, options, bots) =>
  seatPlayers(server, {
    game: "hogwarts",
    options,
    players: [{ page, name: "Zoé" }, ...Array(bots).fill("normal")],
  });

/** Plays seat 0 on the page as the `normal` bot would. `look` is called once in each phase. */
function finish(table, page, press, look = async (_view) => {}) {
  const once = oncePerKey();
  return playToTheEnd(table, [0], async (_seat, snapshot) => {
    const { view, moves } = snapshot;
    if (moves.length > 1 || view.phase.type === "fight")
      await once(view.phase.type, () => look(view));
    await playAtSchool(page, snapshot, hogwarts.bot(view, "normal", chance), press);
  });
}

const bestPoints = ({ teams }) => Math.max(...teams.map(({ points }) => points));

test("a phone finishes the first preset against bots, in French", async ({ server, visitor }) => {
  const page = await visitor({ screen: "phone", locale: "fr-FR" });
  const table = await sit(server, page, optionsOf(hogwarts), 2);
  const { view } = await finish(table, page, byTouch, async () => {
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
  });
  await expect(endingOf(page)).toContainText(`remportée avec ${bestPoints(view)} points`);
});

test("a desktop finishes a quick game against a bot, by keyboard alone", async ({
  server,
  visitor,
}) => {
  const page = await visitor({ colorScheme: "dark" });
  const { view } = await finish(
    await sit(server, page, {}, 1),
    page,
    byKeyboard,
    async ({ phase }) => {
      if (phase.type !== "choose")
        await expect(page.locator("section.board :focus")).toBeAttached();
    },
  );
  await expect(endingOf(page)).toContainText(
    `The House Cup is won with ${bestPoints(view)} points`,
  );
});

test("a team finishes its year, while a spectator watches its fights", async ({
  server,
  visitor,
}) => {
  const [page, spectator] = [
    await visitor({ colorScheme: "dark" }),
    await visitor({ screen: "phone" }),
  ];
  const table = await sit(server, page, { teams: "together" }, 1);
  await spectator.goto(`/t/${table.id}`);
  const looked = [];
  const { outcome } = await finish(table, page, byMouse, async ({ phase }) => {
    looked.push(phase.type);
    if (phase.type === "walk") await expect(page.locator(".y-mate")).toHaveCount(1);
    if (phase.type === "match") await expect(spectator.locator(".q-match")).toBeVisible();
    if (phase.type !== "fight") return;
    await expect(page.locator(".hw-fight .hw-odds:visible")).toHaveText(/^\d+% to win$/);
    await expect(spectator.locator(".hw-fight")).toContainText("Zoé");
    await expect(spectator.locator(".y-mission, .hw-satchel")).toHaveCount(0);
    await expectAccessible(page);
  });
  expect(looked).toContain("fight");
  expect(outcome.winners).toEqual([0, 1]);
  await expect(endingOf(page)).toHaveClass(/happy/);
});

test("the browser keeps the best result of a year played alone", async ({ server, visitor }) => {
  const page = await visitor({ screen: "phone" });
  const stored = () =>
    page.evaluate(() => localStorage.getItem("tablee.hogwarts.best.quick.first-cycle"));
  await page.goto("/");
  await page.evaluate(() => localStorage.setItem("tablee.hogwarts.best.quick.first-cycle", "500"));
  // A year alone can be lost, which must leave the best result as it was.
  for (let attempt = 0; attempt < 8; attempt++) {
    const { outcome, view } = await finish(
      await sit(server, page, { teams: "solo" }, 0),
      page,
      byTouch,
    );
    const best = outcome.winners.length > 0 ? view.round : 500;
    await expect(endingOf(page)).toContainText(new RegExp(`Your best, in rounds\\s*${best}`));
    await expect.poll(stored).toBe(String(best));
    if (best < 500) return;
  }
  throw new Error("No year was won");
});

test("the map previews a move, shows a mission's needs, and pans and zooms", async ({
  server,
  visitor,
}) => {
  const page = await visitor();
  const table = await sit(server, page, { teams: "solo" }, 0);
  await page.getByRole("button", { name: "Harry Potter" }).click();
  await page.getByRole("button", { name: "Roll the dice" }).click();
  await page.getByRole("button", { name: "Hogwarts", exact: true }).click();
  await expect(page.locator(".hw-preview")).toContainText("Hogwarts");
  await expect(page.locator(".hw-route > *")).toHaveCount(2);

  const paper = () => page.locator(".hw-paper").boundingBox();
  const before = await paper();
  await page.mouse.move(600, 400);
  await page.mouse.down();
  await page.mouse.move(400, 380, { steps: 4 });
  await page.mouse.up();
  await expect.poll(async () => Math.round(before.x - (await paper()).x)).toBe(200);
  await page.getByRole("button", { name: "Zoom in" }).click();
  await expect.poll(async () => (await paper()).width).toBeGreaterThan(before.width * 1.3);

  const { view } = await table.snapshot(0);
  expect(view.pupils[0].square).toBe("start");
  const { number, objects, foe } = mission(view.missions[0][0]);
  await page.locator(`.y-mission[data-id="${number}"]`).click();
  await expect(page.locator(".y-mission-card li")).toHaveCount(1 + objects.length);
  await expect(page.locator(".y-mission-card")).toContainText(foe.name.en);
  await expectAccessible(page);
  await page.getByRole("button", { name: "Show on the map" }).click();
  await expect(page.locator(".hw-pin")).not.toHaveCount(0);
  for (const beacon of await page.locator(".hw-pin").all()) await expect(beacon).toBeInViewport();
});

test("players place a Death Eater, swap objects and start a match within the year", async ({
  server,
  visitor,
}) => {
  const pages = [await visitor(), await visitor({ screen: "phone" })];
  /** Makes each move on its seat's page, and returns the view that they lead to. */
  const playOn = async ({ state }, ...moves) => {
    const table = await seededTable(server, hogwarts, { names: ["Zoé", "Sam"], state });
    for (const move of moves) {
      const [seat] = (await table.snapshot()).actors;
      const before = await table.snapshot(seat);
      await table.open(pages[seat], seat);
      await playAtSchool(pages[seat], before, move);
      await expect.poll(async () => (await table.snapshot()).seq).toBeGreaterThan(before.seq);
      await expectAccessible(pages[seat]);
    }
    return (await table.snapshot()).view;
  };

  const opening = newYear({ mode: "adult", autoDeathEaters: false }, 2)
    .play({ type: "choose", sheet: "harry" })
    .play({ type: "choose", sheet: "ron" });
  const posted = await playOn(opening, { type: "post", square: "owlery" });
  expect(posted.deathEaters).toMatchObject([{ square: "owlery" }]);

  const traders = [
    { sheet: "harry", objects: ["egg", "map"] },
    { sheet: "ron", objects: ["key", "flute"] },
  ];
  const swapped = await playOn(
    year(traders).land("two-hands"),
    { type: "offer", seat: 1, give: "egg", get: "key" },
    { type: "answer", accept: true },
  );
  expect(swapped.pupils.map(({ objects }) => objects)).toEqual([
    ["map", "key"],
    ["flute", "egg"],
  ]);

  const playing = await playOn(year(["harry", "ron"]).land("pitch"), {
    type: "challenge",
    seat: 1,
  });
  expect(playing.phase).toMatchObject({ type: "match", rival: 1 });
  await expect(pages[0].locator(".q-match")).toBeVisible();
});

test("a phone is shown the way to a mission, a duel's odds, and every faraway place at once", async ({
  server,
  visitor,
}) => {
  const page = await visitor({ screen: "phone" });
  const hero = { sheet: "harry", square: "clock-tower", missions: [13], objects: ["trophy"] };
  const { state } = year([hero, "ron"]).dice(1, 3);
  await (await seededTable(server, hogwarts, { names: ["Zoé", "Sam"], state })).open(page, 0);
  const pin = page.locator('.hw-pin[data-square="pitch"]');
  await expect(pin).toHaveText("13");
  await expect.poll(async () => (await pin.boundingBox()).x).toBeGreaterThan(320);
  expect(await layoutFaults(page)).toEqual([]);

  await page.getByRole("button", { name: "Duel square (near Gryffindor Tower)" }).tap();
  await expect(page.locator(".hw-preview .hw-odds:visible")).toHaveText(/^\d+% to win$/);
  await playAtSchool(
    page,
    { view: state, moves: [] },
    walking(["8.5", "gryffindor-tower"]),
    byTouch,
  );
  await page.getByRole("button", { name: "Floo powder", exact: true }).tap();
  await expect(page.locator(".hw-lit")).toHaveCount(7);
  // A zoomed square's own ratio is rounded just under 1.
  for (const place of await page.locator(".hw-lit").all())
    await expect(place).toBeInViewport({ ratio: 0.9999 });
});

test("a fight sorts its dice into hits, drains the foe's life, and ends on its fall", async ({
  server,
  visitor,
}) => {
  const page = await visitor({ screen: "phone", animation: "normal" });
  const { state } = before(5, { life: 20, hand: ["living-death"] }).attempt(5);
  const table = await seededTable(server, hogwarts, { names: ["Zoé", "Sam"], state });
  await table.open(page, 0);
  const stage = page.locator(".hw-fight");
  await expect(stage.locator(".tt-backdrop use")).toHaveAttribute("href", /at-dungeon/);
  // Each beat is over in a second, so what it shows is noted as it appears.
  await stage.evaluate((element) => {
    const all = (selector) => [...element.querySelectorAll(selector)];
    const faces = (kind) => all(`.hw-sorted > .${kind} .die`).map((die) => Number(die.ariaLabel));
    window.seen = {};
    new MutationObserver(() => {
      if (all(".hw-sorted").length > 0) seen.dice = { hits: faces("hit"), misses: faces("miss") };
      if (all(".decisive .right.fallen ~ .right.hits .tt-bolt use").length > 0) seen.felled = true;
    }).observe(element, { subtree: true, childList: true });
  });
  const life = stage.locator(".tt-camp.right").getByRole("meter");
  let left = 12;
  while (left > 6) {
    await page.locator(".do-attack").tap();
    await expect(stage.locator(".hw-odds")).toBeHidden();
    await expect(stage.locator(".hw-odds")).toBeVisible();
    const { hits, misses } = await page.evaluate(() => seen.dice);
    expect([...misses, ...hits].map((die) => die >= 4)).toEqual([
      ...misses.map(() => false),
      ...hits.map(() => true),
    ]);
    expect(hits.length + misses.length).toBe(4);
    left -= hits.length;
    await expect(life).toHaveAttribute("aria-valuenow", String(left));
  }
  await playAtSchool(page, { view: state, moves: [] }, casting("living-death"), byTouch);
  await expect.poll(() => page.evaluate(() => seen.felled)).toBe(true);
});

test("a press that comes as soon as its button appears is not lost", async ({
  server,
  visitor,
}) => {
  const page = await visitor();
  const { state } = year([{ sheet: "harry", square: "clock-tower" }, "ron"]).dice(1, 3);
  await (await seededTable(server, hogwarts, { names: ["Zoé", "Sam"], state })).open(page, 0);
  // The observer presses before the page is painted, and so before any of its effects has run.
  await page.evaluate(() =>
    new MutationObserver((_changes, observer) => {
      const button = document.querySelector<HTMLElement>(".do-floo");
      if (!button) return;
      observer.disconnect();
      button.click();
    }).observe(document.body, { childList: true, subtree: true }),
  );
  await playAtSchool(page, { view: state, moves: [] }, walking(["8.5", "gryffindor-tower"]));
  await page.locator('.hw-lit[data-square="manor"]').click();
  await expect(page.locator(".hw-preview")).toContainText("Malfoy Manor");
});

test("the form offers a year alone with the best result, and the rules show every mission", async ({
  server,
  visitor,
}) => {
  const page = await visitor({ screen: "phone" });
  await page.goto("/new/hogwarts");
  await page.evaluate(() => localStorage.setItem("tablee.hogwarts.best.quick.first-cycle", "7"));
  await page.getByRole("radio", { name: "As printed" }).check();
  await page.getByText("More options").click();
  await page.getByRole("radio", { name: "Alone" }).check();
  await expect(page.getByText("Your best alone: 7 rounds.")).toBeVisible();

  await sit(server, page, { teams: "solo" }, 0);
  await page.getByRole("button", { name: "Rules" }).click();
  await page.getByRole("radio", { name: "Missions" }).check();
  await expect(page.locator(".hw-spread .y-mission-card")).toHaveCount(30);
});

test("the school year's tutorial opens a mission, and is won on a phone", async ({ visitor }) => {
  const page = await visitor({ screen: "phone" });
  let briefed = false;
  await followTutorial(page, "hogwarts", async () => {
    briefed ||= await page.locator(".y-mission-card").isVisible();
    return false;
  });
  expect(briefed).toBe(true);
});
