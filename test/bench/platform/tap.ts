import { chromium } from "@playwright/test";
import { seeded } from "#shared/engine/chance.ts";
import { range } from "#shared/engine/list.ts";
import { predict } from "#shared/engine/predict.ts";
import { optionsOf } from "#shared/engine/presets.ts";
import * as aelwyn from "#test/browser/aelwyn-driver.ts";
import * as harmone from "#test/browser/harmone-driver.ts";
import { playAtSchool } from "#test/browser/hogwarts-driver.ts";
import { byTouch } from "#test/browser/hogwarts-hands.ts";
import { SCREENS } from "#test/browser/kit.ts";
import { playOnPitch } from "#test/browser/quidditch-driver.ts";
import { nextControl } from "#test/browser/raid-driver.ts";
import { seededTable, startSeededServer } from "#test/browser/seeded-kit.ts";
import { squareOn } from "#test/browser/spell-master-driver.ts";
import * as voldemort from "#test/browser/voldemort-driver.ts";
import { startProxy } from "#test/fixtures/proxy.ts";
import { usualSeats } from "#test/fixtures/rehearsal.ts";
import { CHROMIUM_FLAGS, findChromium } from "../../../scripts/chromium.js";
import { median, round } from "./figures.ts";
import { GAMES } from "./games.ts";

const TAPS = 11;
const SETTLE_MS = 900;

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
    const lap = { move: JSON.parse(text).command.move };
    const observer = new MutationObserver(() => {
      observer.disconnect();
      lap.changed = performance.now() - began;
      requestAnimationFrame(async () => {
        await scheduler.yield();
        window.lap = { ...lap, painted: performance.now() - began };
      });
    });
    const everything = { subtree: true, attributes: true, characterData: true, childList: true };
    observer.observe(document.querySelector("section.board"), everything);
  };
}

/** The first seat's first predicted moves. Every other move goes through the API. */
async function timeTaps(server, page, game, seed, laps) {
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
      // Skips the animations of the moves before, as a player may.
      await page.waitForTimeout(SETTLE_MS);
      await page.locator("section.board").dispatchEvent("click");
      await page.evaluate(() => delete window.lap);
      await page.waitForTimeout(SETTLE_MS);
      await HANDS[game.id](page, snapshot, move);
      await page.waitForTimeout(SETTLE_MS);
      const lap = await page.evaluate(() => window.lap);
      if (lap && predict(game, view, seat, lap.move)) laps.push(lap);
    }
    now = await table.snapshot();
    if (now.seq === snapshot.seq) {
      // The page answers a choice that has one answer, and may get there first.
      await table.send(seat, { type: "move", n: seats[seat].n, move }).catch(() => null);
      now = await table.snapshot();
    }
  }
}

/** On a phone-sized page, with 300 ms of delay and its CPU slowed four times. */
export async function tap() {
  const server = await startSeededServer();
  const relay = await startProxy(Number(new URL(server.origin).port));
  const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS });
  relay.delay = () => 150;
  const lines = [];
  for (const game of GAMES.values()) {
    const look = { ...SCREENS.phone, locale: "en", serviceWorkers: "block" };
    const page = await browser.newPage({ ...look, baseURL: relay.origin });
    await page.addInitScript(stopwatch);
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    const laps = [];
    for (let seed = 0; laps.length < TAPS && seed < 5; seed++)
      await timeTaps(server, page, game, String(seed), laps);
    const changes = laps.map(({ changed }) => changed);
    lines.push({
      name: game.id,
      taps: laps.length,
      "median ms": round(median(changes), 0),
      "slowest ms": round(Math.max(...changes), 0),
      "median ms, painted": round(median(laps.map(({ painted }) => painted)), 0),
    });
    await page.close();
  }
  await browser.close();
  relay.close();
  await server.stop();
  return lines;
}
