import { seeded } from "#shared/engine/chance.ts";
import { KINDS } from "#shared/games/spell-master/content/card.ts";
import { spellOf } from "#shared/games/spell-master/content/spells.ts";
import { runsOf } from "#shared/games/spell-master/wand/gesture.ts";
import { fit, resample } from "#shared/games/spell-master/wand/stroke.ts";
import { childStroke } from "#test/rules/spell-master/child.ts";
import { boardOf, expect } from "./kit.ts";

async function touchAlong(page, [first, ...rest]) {
  const session = await page.context().newCDPSession(page);
  const send = (type, ...touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await send("touchStart", first);
  await Promise.all(rest.map((point) => send("touchMove", point)));
  await send("touchEnd");
  await session.detach();
}

/** Plays by touch, or by mouse on a screen without it. Gestures have a child's wobble. */
export function fingers(page) {
  const touch = page.viewportSize().width < 600;
  return {
    page,
    press: (target) => (touch ? target.tap() : target.click()),
    type: (field, text) => field.fill(text),
    async trace(pad, gesture) {
      await pad.hover();
      const box = await pad.boundingBox();
      const drawn = resample(childStroke(gesture, seeded(gesture), 0.5), 28);
      const [first, ...rest] = fit(drawn, box.width * 0.7).map(({ x, y }) => ({
        x: box.x + box.width * 0.15 + x,
        y: box.y + box.width * 0.15 + y,
      }));
      if (touch) await touchAlong(page, [first, ...rest]);
      else {
        await page.mouse.move(first.x, first.y);
        await page.mouse.down();
        for (const { x, y } of rest) await page.mouse.move(x, y);
        await page.mouse.up();
      }
    },
  };
}

const ARROWS = {
  8: "Up",
  2: "Down",
  4: "Left",
  6: "Right",
  7: "Up Left",
  9: "Up Right",
  1: "Down Left",
  3: "Down Right",
};

/** Plays with Tab, the arrows, Enter and letters only. */
export function keys(page) {
  const { keyboard } = page;
  const reach = async (target) => {
    await expect(target).toBeVisible();
    for (let tabs = 0; tabs < 120; tabs++) {
      if (await target.evaluate((element) => element === document.activeElement)) return;
      await keyboard.press("Tab");
    }
    throw new Error(`Tab never reaches ${target}`);
  };
  return {
    page,
    async press(target) {
      await reach(target);
      await keyboard.press("Enter");
    },
    async type(field, text) {
      await reach(field);
      await keyboard.type(text);
    },
    async trace(pad, gesture) {
      await reach(pad);
      for (const { heading, steps } of runsOf(gesture)) {
        const chord = ARROWS[heading].split(" ").map((way) => `Arrow${way}`);
        for (let step = 0; step < steps; step++) await keyboard.press(chord.join("+"));
      }
      await keyboard.press("Enter");
    },
  };
}

export const button = (page, name) => boardOf(page).getByRole("button", { name });
const confirm = (page) => page.locator("dialog.sm .button.primary");

/** Fills in the quiz that is on screen, rightly but for the elements in `wrong`. */
export async function answerQuiz(hand, spell, wrong = [], look = async (_question) => {}) {
  const { page, press, type, trace } = hand;
  const { formula, kind, definition, gesture } = spellOf(spell);
  const onward = page.locator(".sm-quiz > .actions .button");
  const options = page.locator(".sm-option");
  await expect(onward).toBeVisible();
  const questions = await page.locator(".sm-tabs button").count();
  for (let place = 0; place < questions; place++) {
    await expect(page.locator(".sm-tabs button").nth(place)).toHaveAttribute(
      "aria-current",
      "step",
    );
    const question = (await page.locator(".sm-question").getAttribute("class")).split(" ")[1];
    if (question === "formula" || question === "spell") {
      await type(page.locator(".sm-quill"), wrong.includes("formula") ? "Abracadabra" : formula.fr);
    }
    if (question === "gesture" || question === "spell") {
      await trace(page.locator(".sm-pad"), wrong.includes("gesture") ? "4444" : gesture);
    }
    await look(question);
    if (question === "kind") {
      await press(options.nth((KINDS.indexOf(kind) + Number(wrong.includes("kind"))) % 5));
    } else if (question === "definition") {
      await press(options.filter({ hasText: new RegExp(`${definition.en}|${definition.fr}`) }));
    } else await press(onward);
  }
}

/** Waits for the signal, and casts. */
export async function castAtSignal({ page, trace }, spell) {
  await expect(page.locator(".sm-count .go")).toBeVisible();
  await trace(page.locator(".sm-pad"), spellOf(spell).gesture);
}

export const squareOn = (page, square) => page.locator(`[data-square="${square}"]`);

/** Picks a lit card, to hand it in or to duel with it. */
export async function pickCard({ page, press }, spell) {
  await press(page.locator(`.lit[data-id="${spell}"]`));
  await press(confirm(page));
}

/**
 * One seat of an online table. The deal is random, so a script uses only what every deal has: a
 * beginner card, which costs 3 years at most. Each method returns once the table has the move.
 */
export function seatAt(table, seat, hand) {
  const view = async () => (await table.snapshot(seat)).view;
  const turnNumber = async () => (await table.snapshot()).seats[seat].n;
  const move = async (act) => {
    const before = await turnNumber();
    await act();
    await expect.poll(turnNumber, { intervals: [20] }).toBeGreaterThan(before);
  };
  const beginnerCard = async () =>
    (await view()).hand.find((id) => spellOf(id).tier === "beginner");
  return {
    ...hand,
    view,
    move,
    beginnerCard,
    /** Plays through the API. */
    async send(...moves) {
      for (const each of moves) {
        await table.send(seat, { type: "move", n: await turnNumber(), move: each });
      }
    },
    async walk(...squares) {
      for (const square of squares) await move(() => hand.press(squareOn(hand.page, square)));
    },
    async handIn() {
      const spell = await beginnerCard();
      await move(() => pickCard(hand, spell));
      return spell;
    },
    choose: (name) => move(() => hand.press(button(hand.page, name))),
    /** A child is asked first. */
    endTurn: () =>
      move(async () => {
        const { you, wizards } = await view();
        await hand.press(hand.page.locator(".sm-move-endTurn"));
        if (wizards[you].level === "preschool") await hand.press(hand.page.locator(".tt-sure"));
      }),
    leaveResult: () => hand.press(hand.page.locator(".sm-onward")),
  };
}

/** Whether any pixel of a pad's canvas is lit. */
export const hasInk = (page) =>
  page.locator(".sm-pad canvas").evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return data.some((value) => value > 0);
  });

/** Puts a finger on the pad's green dot, and follows the line that it shows. */
export async function traceTheGuide(page) {
  const points = await page.locator(".sm-pad .sm-figure-line").evaluate((line) =>
    Array.from({ length: 40 }, (_, step) => {
      const point = line.getPointAtLength((step / 39) * line.getTotalLength());
      const { x, y } = point.matrixTransform(line.getScreenCTM());
      return { x, y };
    }),
  );
  await touchAlong(page, points);
}
