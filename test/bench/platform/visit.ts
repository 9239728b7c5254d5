import { chromium } from "@playwright/test";
import { range, sum } from "#shared/engine/list.ts";
import { optionsOf } from "#shared/engine/presets.ts";
import { SCREENS } from "#test/browser/kit.ts";
import { seededTable, startSeededServer } from "#test/browser/seeded-kit.ts";
import { usualSeats } from "#test/fixtures/rehearsal.ts";
import { CHROMIUM_FLAGS, findChromium } from "../../../scripts/chromium.js";
import { startEdge } from "./edge.ts";
import { round } from "./figures.ts";
import { GAMES } from "./games.ts";
import { startSlowLink, UNSHAPED } from "./slow-link.ts";

/** 1.6 Mbit/s down and 750 kbit/s up. */
const SLOW = { downBytes: 200_000, upBytes: 93_750, roundTripMs: 150 };
/** TCP's and TLS's, before any request on a new connection. */
const HANDSHAKES = 2;
const VISITS = Number(process.env.VISITS ?? 3);

/** In the page: notes the end of the first frame that has the board in it. */
function stopwatch() {
  window.shown = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector("section.board")) return;
      observer.disconnect();
      requestAnimationFrame(async () => {
        await scheduler.yield();
        // The page and its socket are no resources.
        const answered = performance.getEntriesByType("resource").length + 2;
        resolve({ ms: performance.now(), at: Date.now(), answered });
      });
    });
    observer.observe(document, { subtree: true, childList: true });
  });
}

/** Follows a link in a new tab, with no connection open, and says what it took to show the board. */
async function follow({ link, edge }, context, url, shape) {
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await session.send("ServiceWorker.enable");
  await session.send("ServiceWorker.stopAllWorkers");
  link.cut();
  Object.assign(link, { shape, arrivals: [] });
  edge.requests.length = 0;
  await page.goto(url, { waitUntil: "commit" });
  const { ms, at, answered } = await page.evaluate(() => window.shown);
  // What was sent before the board showed is still on its way.
  await page.waitForTimeout(shape.roundTripMs);
  link.shape = UNSHAPED;
  const bytes = sum(link.arrivals.filter((packet) => packet.at <= at).map(({ bytes }) => bytes));
  const requests = edge.requests.filter((each) => each.at <= at + shape.roundTripMs / 2);
  if (process.env.TRACE && shape === SLOW) {
    const began = at - ms;
    console.log(requests.map((each) => `${round(each.at - began, 0)} ${each.path}`).join("\n"));
    console.log(`${round(ms, 0)} the board`);
  }
  return { page, ms, bytes, answered, asked: requests.length };
}

const middle = (visits) => visits.toSorted((a, b) => a.ms - b.ms)[Math.floor(visits.length / 2)];

async function visitGame(site, game) {
  const { browser, server, link } = site;
  const options = optionsOf(game);
  const names = range(usualSeats(game, options)).map((seat) => `Player ${seat + 1}`);
  const { id, keys } = await seededTable(server, game, { names, options });
  const url = `https://127.0.0.1:${link.port}/t/${id}`;

  let context = null;
  const firsts = [];
  // The first of these only fills the edge's memory.
  for (const shape of [UNSHAPED, ...range(VISITS).map(() => SLOW)]) {
    await context?.close();
    context = await browser.newContext({ ...SCREENS.phone, locale: "fr" });
    await context.addInitScript(stopwatch);
    firsts.push(await follow(site, context, `${url}#key=${keys[0]}`, shape));
  }
  const { page, bytes } = firsts.at(-1);
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 120_000 });
  const afterwards = sum(link.arrivals.map((packet) => packet.bytes)) - bytes;
  await page.close();

  const laters = [];
  for (const _ of range(VISITS)) {
    laters.push(await follow(site, context, url, SLOW));
    await laters.at(-1).page.close();
  }
  await context.close();

  const [first, later] = [middle(firsts.slice(1)), middle(laters)];
  const floor = (1000 * first.bytes) / SLOW.downBytes + 3 * SLOW.roundTripMs;
  if (first.ms < floor) throw new Error(`${game.id} beat its own link: its bytes are miscounted`);
  return {
    name: game.id,
    "first, ms": round(first.ms, 0),
    KB: round(first.bytes / 1000, 0),
    "its bytes and 3 trips, ms": round(floor, 0),
    ratio: round(first.ms / floor),
    "requests answered": first.answered,
    asked: first.asked,
    "KB afterwards": round(afterwards / 1000, 0),
    "later, ms": round(later.ms, 0),
    "trips after handshakes": round(later.ms / SLOW.roundTripMs - HANDSHAKES, 1),
  };
}

/** From a link to the board of a running table, on a phone's page over a slow link. */
export async function visit() {
  const server = await startSeededServer();
  const edge = await startEdge(Number(new URL(server.origin).port));
  const link = await startSlowLink(edge.port);
  const args = [...CHROMIUM_FLAGS, edge.flag];
  const browser = await chromium.launch({ executablePath: findChromium(), args });
  try {
    const lines = [];
    for (const game of GAMES.values())
      lines.push(await visitGame({ server, edge, link, browser }, game));
    return lines;
  } finally {
    await browser.close();
    link.close();
    edge.close();
    await server.stop();
  }
}
