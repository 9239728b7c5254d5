import { sum } from "#shared/engine/list.ts";
import { optionsOf } from "#shared/engine/presets.ts";
import { seatPlayers } from "#test/browser/kit.ts";
import { usualSeats } from "#test/fixtures/rehearsal.ts";
import { onPhones } from "./phone.ts";

/** At each table, whole waits for the bots are watched until they add up to this. */
const WATCHED_MS = 2500;
const HINT = ".status-bar [aria-label=Hint]";

/** In the page: makes the move that the hint gives, if it gives one, and waits for its first frame. */
async function playHint(hint) {
  // No hint answers the Spell master's exams, so the person sits none.
  const pass = document.querySelector(".sm-move-endTurn:not(:disabled, [aria-disabled=true])");
  if (!pass) document.querySelector(hint)?.click();
  await new Promise(requestAnimationFrame);
  const move = pass ?? document.querySelector(".hint-sheet .actions > :last-child");
  move?.click();
  await new Promise(requestAnimationFrame);
  await scheduler.yield();
  return move !== null;
}

/** In the page: the long tasks until the person's next decision is drawn, and whether a bot played. */
async function watch(hint) {
  const began = performance.now();
  const tasks = [];
  const observer = new PerformanceObserver((list) => tasks.push(...list.getEntries()));
  observer.observe({ type: "longtask" });
  let [byBot, over] = [false, false];
  while (!over) {
    over = document.querySelector(`${hint}, dialog.ending`) !== null;
    byBot ||= document.querySelector(".player.acting:not(:first-child)") !== null;
    // The bots wait behind a result until it has been read.
    if (!over) document.querySelector('.board [data-next=""]')?.click();
    if (performance.now() - began > 60_000) throw new Error("The person's turn does not come back");
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  tasks.push(...observer.takeRecords());
  observer.disconnect();
  if (byBot) performance.measure("bots", { start: began });
  return {
    byBot,
    ended: document.querySelector("dialog.ending") !== null,
    ms: performance.now() - began,
    long: tasks.filter(({ startTime }) => startTime >= began).map(({ duration }) => duration),
  };
}

async function watchBots({ page, slowly }) {
  await page.locator(HINT).waitFor();
  const waits = [];
  await slowly(async () => {
    while (sum(waits.map(({ ms }) => ms)) < WATCHED_MS) {
      if (!(await page.evaluate(playHint, HINT))) break;
      const wait = await page.evaluate(watch, HINT);
      if (wait.byBot) waits.push(wait);
      if (wait.ended) break;
    }
  });
  const long = waits.flatMap((wait) => wait.long);
  const seconds = (sum(waits.map(({ ms }) => ms)) / 1000).toFixed(1);
  return `${long.length} in ${seconds} s${long.length > 0 ? `, up to ${Math.max(...long)} ms` : ""}`;
}

/** Tasks of over 50 ms on the page's thread, while one person waits for bots. */
export const botTurns = () =>
  onPhones("turns", async (phone, game) => {
    const { server, page } = phone;
    const options = optionsOf(game);
    const bots = Array(usualSeats(game, options) - 1).fill("normal");
    const players = [{ name: "Player 1", page }, ...bots];
    await seatPlayers({ origin: server.origin }, { game: game.id, options, players });
    const online = await watchBots(phone);
    await page.goto(`/play/${game.id}`);
    return { "long tasks, online": online, "in the page": await watchBots(phone) };
  });
