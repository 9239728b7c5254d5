import { seeded } from "#shared/engine/chance.ts";
import { range } from "#shared/engine/list.ts";
import { predict } from "#shared/engine/predict.ts";
import { optionsOf } from "#shared/engine/presets.ts";
import * as aelwyn from "#test/browser/aelwyn-driver.ts";
import * as harmone from "#test/browser/harmone-driver.ts";
import { playAtSchool } from "#test/browser/hogwarts-driver.ts";
import { byTouch } from "#test/browser/hogwarts-hands.ts";
import { playOnPitch } from "#test/browser/quidditch-driver.ts";
import { nextControl } from "#test/browser/raid-driver.ts";
import { seededTable } from "#test/browser/seeded-kit.ts";
import { squareOn } from "#test/browser/spell-master-driver.ts";
import * as voldemort from "#test/browser/voldemort-driver.ts";
import { usualSeats } from "#test/fixtures/rehearsal.ts";
import { median, round } from "./figures.ts";
import { ONE_WAY_MS, onPhones } from "./phone.ts";

const TAPS = 11;
/** Longer than the slowest tap. A hand that knows no tap for a move is given up after it. */
const PATIENCE_MS = 600;

const onMovingMap = (target) => target.dispatchEvent("click");

/** Each makes a move on its game's board, or does nothing if it knows no tap for it. */
const HANDS = {
  raid: async (page) => (await nextControl(page))?.tap(),
  harmone: (page) => harmone.playStep(page, byTouch),
  aelwyn: (page) => aelwyn.playStep(page),
  "spell-master": (page, _snapshot, move) =>
    move.type === "walk" && squareOn(page, move.path.at(-1)).tap(),
  hogwarts: (page, snapshot, move) => playAtSchool(page, snapshot, move, onMovingMap),
  quidditch: (page, _snapshot, move) => playOnPitch(page, move, byTouch),
  voldemort: (page, snapshot) => voldemort.playStep(page, snapshot, byTouch),
};

/** In the page: times a click that sends a move, to the board's change and to the next frame's end. */
function stopwatch() {
  let clicked = -Infinity;
  addEventListener("click", () => (clicked = performance.now()), true);
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (text) {
    send.call(this, text);
    if (!text.includes('"type":"move"') || performance.now() - clicked > 1000) return;
    // One tap can make several moves, which leave one after the other.
    const began = clicked;
    clicked = -Infinity;
    performance.mark("tapped", { startTime: began });
    const lap = { move: JSON.parse(text).command.move };
    const observer = new MutationObserver(() => {
      observer.disconnect();
      lap.changed = performance.now() - began;
      requestAnimationFrame(async () => {
        await scheduler.yield();
        performance.mark("painted");
        window.lap = { ...lap, painted: performance.now() - began };
      });
    });
    const everything = { subtree: true, attributes: true, characterData: true, childList: true };
    observer.observe(document.querySelector("section.board"), everything);
  };
}

/** In the page: skips the animations of the moves before, as a player may, and waits for stillness. */
async function settle() {
  delete window.lap;
  document.querySelector("section.board").click();
  do await new Promise((resolve) => setTimeout(resolve, 50));
  while (
    document
      .getAnimations()
      .some(
        ({ playState, effect }) =>
          playState === "running" && effect.getTiming().iterations < Infinity,
      )
  );
}

/** The first seat's first predicted moves. Every other move goes through the API. */
async function timeTaps({ server, page, slowly }, game, seed, laps) {
  const options = optionsOf(game);
  const names = range(usualSeats(game, options)).map((seat) => `Player ${seat + 1}`);
  const table = await seededTable(server, game, { names, seed, options });
  await table.open(page, 0);
  for (let now = await table.snapshot(); laps.length < TAPS && now.status === "playing"; ) {
    const [seat] = now.actors;
    const snapshot = await table.snapshot(seat);
    const { view, seats, moves } = snapshot;
    const move = game.bot(view, "normal", seeded("driver"));
    if (seat === 0 && moves.length > 1 && predict(game, view, seat, move)) {
      await page.waitForTimeout(ONE_WAY_MS + 100);
      await page.evaluate(settle);
      const lap = await slowly(async () => {
        if ((await HANDS[game.id](page, snapshot, move)) === false) return null;
        const wait = { polling: 100, timeout: PATIENCE_MS };
        const found = await page.waitForFunction(() => window.lap, null, wait).catch(() => null);
        return found?.jsonValue();
      });
      if (lap && predict(game, view, seat, lap.move)) laps.push(lap);
      // The move is on its way.
      if (lap) await page.waitForTimeout(ONE_WAY_MS);
    }
    now = await table.snapshot();
    if (now.seq === snapshot.seq) {
      // The page answers a choice that has one answer, and may get there first.
      await table.send(seat, { type: "move", n: seats[seat].n, move }).catch(() => null);
      now = await table.snapshot();
    }
  }
}

export const tap = () =>
  onPhones("tap", async (phone, game) => {
    await phone.page.addInitScript(stopwatch);
    const laps = [];
    for (let seed = 0; laps.length < TAPS && seed < 5; seed++)
      await timeTaps(phone, game, String(seed), laps);
    const paints = laps.map(({ painted }) => painted);
    return {
      taps: laps.length,
      "median ms, changed": round(median(laps.map(({ changed }) => changed)), 0),
      "median ms, painted": round(median(paints), 0),
      "slowest ms, painted": round(Math.max(...paints), 0),
    };
  });
