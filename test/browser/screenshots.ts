// Makes the README's picture from games in progress: npm run screenshots
import { mkdirSync } from "node:fs";
import { chromium } from "@playwright/test";
import sharp from "sharp";
import { seeded } from "#shared/engine/chance.ts";
import { optionsOf } from "#shared/engine/presets.ts";
import { GAMES } from "#shared/games/registry.ts";
import { Caller } from "#test/fixtures/caller.ts";
import { startServer } from "#test/fixtures/server.ts";
import { CHROMIUM_FLAGS, findChromium } from "../../scripts/chromium.js";

const GAP = 24;
const HEIGHT = 844;
const SHOTS = [
  { game: "raid", seats: 4, moves: 3, width: 1350 },
  { game: "harmone", seats: 2, moves: 16, width: 390 },
  { game: "aelwyn", seats: 3, moves: 4, width: 390 },
  { game: "hogwarts", seats: 4, moves: 6, width: 390 },
];

const server = await startServer();
const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS });
const layers = [];
let left = 0;
for (const { game, seats, moves, width } of SHOTS) {
  const table = await new Caller(server.origin).playing(
    ["human", ...Array(seats - 1).fill("normal")],
    { game, options: optionsOf(GAMES.get(game)) },
  );
  await table.play(moves, (_moves, view) => GAMES.get(game).bot(view, "normal", seeded(game)));
  await table.nextMove();
  const page = await browser.newPage({
    viewport: { width, height: HEIGHT },
    locale: "en-GB",
    reducedMotion: "reduce",
    serviceWorkers: "block",
  });
  await page.goto(`${server.origin}/t/${table.id}#key=${table.host}`);
  await page.locator("section.board").waitFor();
  await page.waitForTimeout(1500);
  layers.push({ input: await page.screenshot(), left, top: 0 });
  left += width + GAP;
  await page.close();
}
await browser.close();
await server.stop();

mkdirSync("docs/pictures", { recursive: true });
await sharp({ create: { width: left - GAP, height: HEIGHT, channels: 3, background: "#191521" } })
  .composite(layers)
  .jpeg({ quality: 84 })
  .toFile("docs/pictures/tablee.jpg");
