// Photographs each phase of one game as the player who must decide sees it: on three phones and
// with large text in French and light, and on a desktop in English and dark.
//
//   npm run tour -- GAME [--swap] [--locale TAG] [--seats N] [--preset ID] [--seed S] [--only TEXT] [--axe] [--out FOLDER]
//
// --swap exchanges the languages and themes, and --locale sets the language of all.
// It prints what the layout checks and axe find, once each.
import { mkdirSync } from "node:fs";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { optionsOf } from "#shared/engine/presets.ts";
import { GAMES } from "#shared/games/registry.ts";
import { CHROMIUM_FLAGS, findChromium } from "../../scripts/chromium.js";
import { openPosition, phasesOf } from "./decisions.ts";
import { fitFaults, settled } from "./fit-faults.ts";
import { SCREENS, violationsIn } from "./kit.ts";
import { layoutFaults } from "./layout-faults.ts";
import { startSeededServer } from "./seeded-kit.ts";

const LOOKS = [
  { locale: "fr-FR", colorScheme: "light" },
  { locale: "en-GB", colorScheme: "dark" },
];

const [text, flag] = [{ type: "string" }, { type: "boolean" }];
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    swap: flag,
    axe: flag,
    locale: text,
    seats: text,
    preset: text,
    seed: text,
    only: text,
    out: text,
  },
});
const game = GAMES.get(positionals[0]);
if (!game) throw new Error(`Name a game: ${[...GAMES.keys()].join(", ")}`);
const folder = `${values.out ?? ".reports/tour"}/${game.id}`;
mkdirSync(folder, { recursive: true });

const server = await startSeededServer();
const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS });
const reported = new Set();

function report(where, fault) {
  const kind = fault.replace(/[\d.×]+ px|".*"/g, "");
  if (!reported.has(kind)) console.log(`  ${where}: ${fault}`);
  reported.add(kind);
}

async function openScreen(screen, index) {
  const context = await browser.newContext({
    ...SCREENS[screen],
    ...LOOKS[(index + (values.swap ? 1 : 0)) % 2],
    ...(values.locale && { locale: values.locale }),
    baseURL: server.origin,
    reducedMotion: "reduce",
    serviceWorkers: "block",
  });
  // tsx names the functions that are sent to the page, with a helper that the page lacks.
  await context.addInitScript("window.__name = (named) => named");
  context.on("weberror", (fault) => report(screen, fault.error().stack));
  return context.newPage();
}

try {
  const [phone, desktop] = await Promise.all(["phone", "desktop"].map(openScreen));
  const options = optionsOf(
    game,
    game.presets.find(({ id }) => id === values.preset),
  );
  const seats = values.seats && Number(values.seats);
  for (const position of await phasesOf(game, { options, seats, seed: values.seed })) {
    if (!position.kind.includes(values.only ?? "")) continue;
    console.log(position.kind);
    const photograph = async (page, size) => {
      await page.screenshot({
        path: `${folder}/${position.kind.replace(/\W+/g, "-")}-${size}.png`,
      });
      if (!["390x664", "desktop"].includes(size)) return;
      for (const fault of await layoutFaults(page)) report(size, fault);
      const violations = values.axe ? await violationsIn(page) : [];
      for (const { id, nodes } of violations) report(size, `axe ${id}: ${nodes[0].target}`);
    };
    await openPosition(server, phone, game, position);
    for (const fault of await fitFaults(phone, (size) => photograph(phone, size)))
      report("fit", fault);
    await openPosition(server, desktop, game, position);
    await settled(desktop);
    await photograph(desktop, "desktop");
  }
  console.log(`The pictures are in ${folder}`);
} finally {
  await browser.close();
  await server.stop();
}
