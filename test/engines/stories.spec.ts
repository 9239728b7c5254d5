import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { GAMES } from "#shared/games/registry.ts";
import { expect, SCREENS, seatPlayers } from "#test/browser/kit.ts";
import { test } from "./kit.ts";
import { listenAfresh } from "./site.ts";
import { followTutorial } from "./tutorial.ts";

const HAND = ".raid-hand[aria-busy=false]";
/** What a sensible player of a raid presses, the most pressing first. */
const RAID_CONTROLS = [
  ["button", "Give the cheer"],
  `${HAND} .raid-teams button`,
  `${HAND} :is(fieldset, [role=group]) button:not(:disabled, [aria-disabled=true])`,
  [`${HAND} button`, "Draw"],
  [`${HAND} button`, "Players’ turn"],
];

const bossHp = async (tab) => Number(await tab.read(".raid-health", "aria-valuenow"));

async function playRaidUntil(tab, end) {
  for (let taps = 0; await tab.tapAny(RAID_CONTROLS, [end]); taps++) expect(taps).toBeLessThan(300);
}

test("on the home page, no game's picture covers its title", async ({ tab }) => {
  await tab.goto("/");
  await tab.see("#app .game-box > .cover > svg");
  const overlaps = await tab.run(() =>
    [...document.querySelectorAll("#app .game-box")].map((box) => {
      const [cover, title] = [".cover", "h2"].map((part) => box.querySelector(part));
      return cover.getBoundingClientRect().bottom > title.getBoundingClientRect().top;
    }),
  );
  expect(overlaps).toEqual(Array(GAMES.size).fill(false));
});

for (const game of GAMES.keys()) {
  test(`the tutorial of ${game} is won`, async ({ tab }) => {
    await followTutorial(tab, game);
    expect(await tab.read("dialog.ending", "class")).toContain("happy");
  });
}

test("an online raid is played to its end over a socket", async ({ server, site, tab }) => {
  const players = [{ name: "Zoé" }, "normal", "normal", "normal"];
  const table = await seatPlayers(server, { game: "raid", players });
  await tab.goto(`/t/${table.id}#key=${table.keys[0]}`);
  await playRaidUntil(tab, "dialog.ending");

  const { status, view } = await table.snapshot();
  expect(status).toBe("finished");
  expect(await bossHp(tab)).toBe(Math.max(0, view.boss.hp - view.boss.damage));
  expect(site.sockets).not.toEqual([]);
  expect(site.requests).not.toContain(`POST /api/tables/${table.id}/commands`);
});

test("a saved game is as it was after a reload, and goes on", async ({ site, tab }) => {
  site.serviceWorker = true;
  const myAttack = [`${HAND} button`, "Retreat"];
  const playRound = async () => {
    const before = await bossHp(tab);
    await playRaidUntil(tab, `.raid-health:not([aria-valuenow="${before}"])`);
    // The game now waits for this seat, and what it shows has been saved.
    await playRaidUntil(tab, myAttack);
    return bossHp(tab);
  };
  await tab.goto("/play/raid");
  const left = await playRound();
  await tab.until(async () => (await navigator.serviceWorker.ready).active.state === "activated");
  await tab.reload();
  await tab.see(myAttack);
  expect(await tab.run(() => navigator.serviceWorker.controller !== null)).toBe(true);
  expect(await bossHp(tab)).toBe(left);
  expect(await playRound()).not.toBe(left);
});

test("another site embeds the helper, and hears that a raid is won", async ({ site, tab }) => {
  const club = createServer((_request, response) => {
    response.writeHead(200, { "Content-Type": "text/html; charset=utf-8", Connection: "close" });
    response.end(`<!doctype html><title>Club</title>
      <script>
        const hear = (type) => new Promise((heard) => addEventListener(type, heard));
        window.ready = hear("tablee-ready").then(() => true);
        window.finished = hear("tablee-finished").then(({ detail }) => detail);
      </script>
      <script src="${site.origin}/embed.js"></script>
      <tablee-raid lang="en" level="1" mode="light"></tablee-raid>`);
  });
  try {
    await tab.resize(SCREENS.desktop.viewport);
    await tab.goto(`http://localhost:${await listenAfresh(club)}/`);
    await tab.run(() => window.ready);
    await tab.enterFrame(() => document.querySelector("tablee-raid").shadowRoot.lastChild);
    await tab.tap(["button", "Start the raid"]);
    for (const pair of [1, 2]) {
      await tab.see(["main", `Pair ${pair}: enter the damage`]);
      for (const key of ["9", "0", "0", "Deal"]) await tab.tap([`${HAND} button`, key]);
    }
    await tab.see(["main", "Damage done"]);
    await tab.until(() => Math.abs(innerHeight - document.querySelector("main").offsetHeight) < 2);
    await tab.leaveFrame();
    expect(await tab.run(() => window.finished)).toMatchObject({ won: true });
  } finally {
    club.close();
  }
});

test("a page that is left while its code is on the way does not reload itself", async ({
  site,
  tab,
}) => {
  const isCode = (path) => path.includes("/privacy-page-");
  // The first never comes. The second is slow enough for the old page to see the first fail.
  site.delayOf = (path) =>
    isCode(path) ? new Promise(() => {}) : path === "/parents" && sleep(500);
  await tab.goto("/");
  await tab.tap('#app a[href="/privacy"]');
  await expect.poll(() => site.requests.some(isCode)).toBe(true);
  await tab.goto("/parents");
  expect(await tab.run(() => location.pathname)).toBe("/parents");
  expect(site.requests).not.toContain("GET /privacy");
});

test("an error in a page is heard, as is a breach of the policy", async ({ site, tab }) => {
  await tab.goto("/privacy");
  await tab.run(() => {
    document.head.append(Object.assign(document.createElement("script"), { text: "0" }));
    // An engine hides from the page what a driver's own script throws.
    console.error(new Error("On purpose"));
  });
  await expect.poll(() => site.faults.length).toBe(2);
  expect(site.faults.splice(0).join()).toMatch(/On purpose[\s\S]*Content Security Policy/);
});
