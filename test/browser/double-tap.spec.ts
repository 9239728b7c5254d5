import { GAMES } from "#shared/games/registry.ts";
import { decisionsOf, openPosition } from "./decisions.ts";
import { settled } from "./fit-faults.ts";
import { middleOf, tapQuickly } from "./gestures.ts";
import { expect } from "./kit.ts";
import { test } from "./seeded-kit.ts";

const MOST_STEPS = 16;
/** Where no hint lights the way, as in an exam. */
const ANY_CHOICE =
  ":is(.primary, [data-target], .lit, button):not([aria-disabled], :disabled, [aria-pressed=true])";

/** Counts the presses that reach the page, and the moves that each one sends. */
function countPresses() {
  window.presses = [];
  let sent = null;
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (data) {
    if (sent && /"type":"move"/.test(data)) sent.moves++;
    send.call(this, data);
  };
  const press = () => {
    sent = { moves: 0 };
    window.presses.push(sent);
  };
  document.addEventListener("click", press, true);
}

/** Double-taps each step of a decision. Gives the number of presses that each double tap made. */
async function decide(page, isMade) {
  const hint = page.getByRole("button", { name: "Hint", exact: true });
  if (await hint.isVisible()) {
    await hint.press("Enter");
    await page.keyboard.press("Escape");
  }
  const counts = [];
  while (counts.length < MOST_STEPS && !(await isMade())) {
    await settled(page);
    const lit = page.locator("[data-pointed]");
    const next = (await lit.isVisible())
      ? lit
      : page.locator(`.board ${ANY_CHOICE}:visible`).last();
    if (!(await next.isVisible())) break;
    const point = await middleOf(next);
    await page.evaluate(() => window.presses.splice(0));
    await tapQuickly(page, [point, point]);
    const repeats = await page.evaluate(
      ({ x, y }) => document.elementFromPoint(x, y)?.closest("[data-repeats]") != null,
      point,
    );
    const presses = await page.evaluate(() => window.presses);
    // On a keypad or a stepper both taps are meant, but neither may be a move.
    counts.push(repeats && presses.every(({ moves }) => moves === 0) ? 1 : presses.length);
    await page.waitForTimeout(170);
  }
  return counts;
}

async function doubleTapAll(server, visitor, game, decisions, doubleTaps) {
  const page = await visitor({ screen: "phone", doubleTaps });
  await page.addInitScript(countPresses);
  const found = {};
  for (const position of decisions) {
    const table = await openPosition(server, page, game, position);
    const made = async () => (await table.snapshot()).seats[position.seat].n;
    const counts = await decide(page, async () => (await made()) > 0);
    found[position.kind] = { counts, made };
  }
  return found;
}

for (const game of GAMES.values()) {
  test(`a double tap is one press in every decision of ${game.id}`, async ({ server, visitor }) => {
    const found = await doubleTapAll(server, visitor, game, decisionsOf(game), "quick");
    for (const [kind, { counts, made }] of Object.entries(found)) {
      expect.soft(counts, kind).toEqual(counts.map(() => 1));
      await expect.poll(made, { message: `${kind} was never decided` }).toBeGreaterThan(0);
    }
  });
}

test("counted twice, the same double tap is two presses", async ({ server, visitor }) => {
  const game = GAMES.get("aelwyn");
  const choosing = decisionsOf(game).filter(({ kind }) => kind === "choose");
  const { choose } = await doubleTapAll(server, visitor, game, choosing, "off");
  expect(choose.counts).toEqual([2]);
});
