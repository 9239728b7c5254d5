import { SPELLS, spellOf } from "#shared/games/spell-master/content/spells.ts";
import { ELEMENTS } from "#shared/games/spell-master/marking.ts";
import { NO_WORDS } from "#shared/games/spell-master/move.ts";
import { strokeFor, wordsFor } from "#test/rules/spell-master/lesson.ts";
import {
  boardOf,
  endingOf,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  seatPlayers,
} from "./kit.ts";
import { test } from "./seeded-kit.ts";
import {
  answerQuiz,
  button,
  castAtSignal,
  fingers,
  hasInk,
  keys,
  pickCard,
  seatAt,
} from "./spell-master-driver.ts";

// The shortest way from a house to its quarter's III gathers 7 years. The squares are numbered in
// test/rules/spell-master/lesson.ts.

const END_TURN = { type: "endTurn" };
const walk = (...path) => ({ type: "walk", path });
const enrol = (character, level = "firstCycle") => ({ type: "enrol", character, level });

/** Checks a screen, once this part of it is there. */
async function inspect(page, selector) {
  await expect(page.locator(selector).first()).toBeVisible();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
}

/** Seats a hand, or null for a player without a page, under each name. */
async function sitDown(server, hands, request = {}) {
  const players = Object.entries(hands).map(([name, hand]) => ({ name, page: hand?.page }));
  const table = await seatPlayers(server, { game: "spell-master", players, ...request });
  return Object.values(hands).map((hand, seat) => seatAt(table, seat, hand));
}

test("a pre-school and an adult player finish a game by touch, with a duel in it", async ({
  server,
  visitor,
}) => {
  const [child, adult] = await sitDown(server, {
    Zoé: fingers(await visitor({ screen: "phone", locale: "fr-FR" })),
    Max: fingers(await visitor({ screen: "phone", colorScheme: "dark" })),
  });
  const endTurns = async (...players) => {
    for (const player of players) await player.endTurn();
  };
  await child.page.getByRole("radio", { name: "Pré-école" }).tap();
  await inspect(child.page, ".sm-desk");
  await child.choose("Luna");
  await adult.page.getByRole("radio", { name: "Adult" }).tap();
  await adult.choose("Harry");

  await child.walk(17, 7);
  await inspect(child.page, ".sm-hall");
  const traced = await child.handIn();
  await inspect(child.page, ".sm-pad");
  await expect(button(child.page, "Rendre tel quel")).toBeHidden();
  await child.trace(child.page.locator(".sm-pad"), "4444");
  await expect(button(child.page, "Rendre tel quel")).toBeVisible();
  await child.move(() => child.trace(child.page.locator(".sm-pad"), spellOf(traced).gesture));
  await expect(child.page.locator(".sm-comparison")).toContainText(spellOf(traced).formula.fr);
  await child.leaveResult();
  await adult.walk(8, 31);
  const learnt = await adult.handIn();
  await child.endTurn();

  const { page } = adult;
  const expectNoCard = async () => {
    await expect(page.locator("body")).not.toContainText(spellOf(learnt).formula.en);
    await expect(page.locator(".sm-card")).toHaveCount(0);
  };
  await expect(page.locator(".sm-quiz")).toBeVisible();
  await expectNoCard();
  await adult.move(() =>
    answerQuiz(
      adult,
      learnt,
      ["formula"],
      (asked) => asked !== "kind" && inspect(page, ".sm-quiz"),
    ),
  );
  await expect(boardOf(page)).toContainText("“Poor”, −2");
  await inspect(page, ".sm-paper");
  await page.getByRole("button", { name: "Rules" }).tap();
  await expect(page.getByText("The spell book stays shut")).toBeAttached();
  await expectNoCard();
  await page.getByRole("button", { name: "Close" }).tap();
  await adult.choose("Try once more");
  await adult.move(() => answerQuiz(adult, learnt));
  await expect(page.locator(".sm-comparison")).toContainText(spellOf(learnt).formula.fr);
  await adult.leaveResult();
  await endTurns(adult, child, adult);

  // In round 4 the child steps onto the adult. Each has a validated spell, and 4 years or more.
  await child.walk(31);
  await inspect(child.page, ".sm-versus");
  await child.move(() => pickCard(child, traced));
  await child.choose("En garde");
  await child.move(() => castAtSignal(child, traced));
  await adult.move(() => pickCard(adult, learnt));
  await adult.move(() => answerQuiz(adult, learnt, ["kind"]));
  await adult.move(() => castAtSignal(adult, learnt));
  await expect(page.locator(".sm-comparison")).toHaveCount(2);
  await inspect(page, ".sm-onward");
  for (const player of [child, adult]) await player.leaveResult();

  for (let round = 4; round <= 9; round++) await endTurns(child, adult);
  expect((await child.view()).wizards.map(({ points }) => points)).toMatchObject([
    { exams: 3, duels: 1 },
    { exams: 2, duels: 0 },
  ]);
  await expect(endingOf(child.page)).toHaveClass(/happy/);
  await inspect(child.page, "dialog.ending");
});

test("a jury marks a game: aloud, in writing and in a duel, with appeals", async ({
  server,
  visitor,
}) => {
  const hands = {
    Zoé: fingers(await visitor({ screen: "phone" })),
    Max: fingers(await visitor({ screen: "desktop" })),
    Lou: null,
  };
  const players = await sitDown(server, hands, { options: { examiner: "jury" } });
  const [candidate, juror, rival] = players;
  const pass = async (...idle) => {
    for (const player of idle) await player.send(END_TURN);
  };
  const refuse = async (spell, element) => {
    await rival.send({ type: "abstain" });
    await expect(boardOf(juror.page)).toContainText(spellOf(spell).formula.en);
    await juror.press(button(juror.page, element));
    await juror.choose("Give my marks");
  };
  await candidate.send(enrol("hermione"));
  await juror.send(enrol("draco"));
  await rival.send(enrol("cedric"));

  await candidate.send(walk(2, 1, 5, 8, 34));
  const spoken = await candidate.handIn();
  await candidate.press(button(candidate.page, "Aloud"));
  await inspect(candidate.page, ".sm-script");
  await candidate.choose("I have finished");
  await inspect(juror.page, "button.sm-line");
  await refuse(spoken, /^Type/);
  await expect(candidate.page.locator(".sm-seal")).toHaveText("Exceeds Expectations +3");
  await candidate.leaveResult();
  await pass(juror);
  await rival.send(walk(29, 28, 32, 35), END_TURN);

  await candidate.send(walk(5, 1, 2, 0));
  await inspect(candidate.page, ".sm-satchel.drawing");
  await candidate.move(() => candidate.press(candidate.page.locator('[data-tier="beginner"]')));
  await candidate.send(walk(3, 6, 7));
  const written = await candidate.handIn();
  await candidate.press(button(candidate.page, "On this screen"));
  await candidate.move(() =>
    answerQuiz(candidate, written, [], async (asked) => {
      if (asked === "gesture") await expect.poll(() => hasInk(juror.page)).toBe(true);
    }),
  );
  await refuse(written, /^Formula/);
  await candidate.choose("Appeal");
  await expect(candidate.page.locator(".sm-seal")).toHaveText("Outstanding +4");
  await candidate.leaveResult();
  await pass(juror, rival, ...players, candidate, juror);

  // In round 4 Lou steps onto Zoé, and gives the worse answer.
  await rival.send(walk(36, 17, 7));
  for (const [place, player, spell, right] of [
    [0, rival, await rival.beginnerCard(), ["kind"]],
    [1, candidate, written, ELEMENTS],
  ]) {
    await player.send({ type: "arm", spell });
    const { choices } = (await player.view()).phase.duellists[place];
    await player.send(
      { type: "declare", ...wordsFor(spell, choices, right) },
      { type: "cast", stroke: strokeFor(spell, right), ms: 900 },
    );
  }
  await expect(button(juror.page, "Lou wins")).toBeVisible();
  await inspect(juror.page, ".sm-comparison");
  await juror.choose("Lou wins");
  await expect(button(candidate.page, "Appeal")).toBeVisible();
  await inspect(candidate.page, ".sm-comparison");
  await candidate.choose("Appeal");

  await pass(rival);
  for (let round = 5; round <= 9; round++) await pass(...players);
  await expect(endingOf(juror.page)).toContainText("Zoé (exams +7, duels +1)");
  await expect(endingOf(juror.page)).toContainText("penalties −4");
});

test("among strangers, words and drawings that are no spell stay on their author's device", async ({
  server,
  visitor,
}) => {
  const hands = { Max: fingers(await visitor({ screen: "phone" })), Zoé: null };
  const [author, stranger] = await sitDown(server, hands, { listed: true });
  const { page } = author;
  await author.send(enrol("harry"));
  await stranger.send(enrol("luna"));
  await author.send(walk(2, 1, 5, 8, 34));
  const spell = await author.handIn();
  const rude = { type: "answer", ...NO_WORDS, formula: "Bogey face", stroke: [] };
  await expect(author.send(rude)).rejects.toThrow("no content of its players' own");

  await author.move(() => answerQuiz(author, spell, ["formula", "gesture"]));
  await expect(page.locator(".sm-paper")).toContainText("Abracadabra");
  await expect(page.locator(".sm-paper .sm-figure")).toBeVisible();
  const { report } = (await stranger.view()).wizards[0];
  expect(report).toMatchObject({ given: { formula: "***", stroke: [0, 0, 0, 0] }, points: 2 });

  await page.reload();
  await button(page, "Validated spells").tap();
  await page.getByText("Last paper").tap();
  await expect(page.locator(".sm-paper")).toContainText(/Some other word.*Some other drawing/);
  await inspect(page, ".sm-paper");
});

test("a card that is being learnt stays open while the others play", async ({
  server,
  visitor,
}) => {
  const hand = fingers(await visitor({ screen: "phone", animation: "normal" }));
  const [rival, learner] = await sitDown(server, { Max: null, Zoé: hand });
  const { page } = hand;
  const card = page.locator("dialog .sm-card");
  const expectStillOpen = async (news) => {
    await expect(page.getByText(news).first()).toBeAttached();
    await expect(card).toBeVisible();
  };
  await rival.send(enrol("harry"));
  await learner.send(enrol("luna"));
  await page.locator(`[data-id="${await learner.beginnerCard()}"]`).tap();
  const spell = await rival.beginnerCard();
  await rival.send(walk(2, 1, 5, 8, 34), { type: "handIn", spell });
  await expectStillOpen("Max sits the theory exam.");
  await page.getByRole("button", { name: "Close" }).tap();
  await expect(page.locator(".sm-pad.watched")).toBeVisible();

  const words = wordsFor(spell, (await rival.view()).phase.choices, ELEMENTS);
  await rival.send({ type: "answer", ...words, stroke: strokeFor(spell, ELEMENTS) });
  await learner.send(walk(11, 10, 14, 17), END_TURN);
  await rival.send(END_TURN);
  await learner.send(END_TURN);
  await rival.send(END_TURN);
  await learner.send(END_TURN);
  await rival.send(walk(8, 36, 17));
  await page.locator(".sm-desk .sm-held > button").first().tap();
  await rival.send({ type: "arm", spell });
  await expectStillOpen("Max picks a beginner spell");
});

test("a game is finished by keyboard alone", async ({ server, visitor }) => {
  const hands = { Zoé: keys(await visitor({ locale: "fr-FR", colorScheme: "dark" })), Max: null };
  const [player, idler] = await sitDown(server, hands);
  await idler.send(enrol("ron", "adult"));
  await player.choose("Cho");
  await player.walk(17, 7);
  const spell = await player.handIn();
  await player.move(() => answerQuiz(player, spell));
  await inspect(player.page, ".sm-onward");
  await player.leaveResult();
  await idler.send(END_TURN);
  for (let round = 2; round <= 9; round++) {
    await player.endTurn();
    await idler.send(END_TURN);
  }
  expect((await player.view()).wizards[0].points.exams).toBe(4);
  await expect(endingOf(player.page)).toHaveClass(/happy/);
});

test("revision brings back a spell that was missed, after a reload too", async ({ visitor }) => {
  const hand = fingers(await visitor({ screen: "phone" }));
  const { page } = hand;
  const revise = async ({ id, formula }, wrong) => {
    await expect(page.locator(".sm-formula")).toHaveText(formula.en);
    await page.getByRole("button", { name: "I know it" }).tap();
    await answerQuiz(hand, id, wrong);
    await expect(page.locator(".sm-line .wrong")).toHaveCount(wrong.length);
    if (wrong.length > 0) await inspect(page, ".sm-paper");
    await page.getByRole("button", { name: "Next spell" }).tap();
  };
  await page.goto("/spell-master/revision");
  await inspect(page, ".sm-formula");
  await revise(SPELLS[0], ["gesture"]);
  await revise(SPELLS[1], []);
  await page.reload();
  await revise(SPELLS[2], []);
  await expect(page.getByText("Known: 2 of 20. To see again: 1.")).toBeVisible();
  await expect(page.locator(".sm-formula")).toHaveText(SPELLS[0].formula.en);
});

test("the pad answers a tap, a miss and direction buttons, and theory's ink stays", async ({
  visitor,
}) => {
  const hand = fingers(await visitor({ screen: "phone", animation: "normal" }));
  const { page } = hand;
  await page.goto("/rules/spell-master");
  await page.locator('[data-id="lumos"]').tap();
  await page.getByRole("button", { name: "Try the gesture" }).tap();
  const pad = page.locator(".sm-pad");
  await pad.tap();
  await expect(page.getByText("That was only a tap.")).toBeVisible();
  await hand.trace(pad, "(63214789)");
  await expect(page.getByText("Not quite.")).toBeVisible();
  expect(await hasInk(page)).toBe(true);
  await page.getByRole("button", { name: "Draw with direction buttons" }).tap();
  await page.getByRole("button", { name: "up", exact: true }).tap();
  await page.getByRole("button", { name: "Gesture finished" }).tap();
  await expect(page.getByText("That’s it!")).toBeVisible();
  await inspect(page, ".sm-pad");
});
