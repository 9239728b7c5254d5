// Prints how long animation keeps a person waiting among bots: npm run waiting -- [GAME...] [--seed S] [--games N]
import { parseArgs } from "node:util";
import { clientLoader } from "#test/fixtures/through-vite.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seed: { type: "string" }, games: { type: "string", default: "24" } },
});

const vite = await clientLoader();
const { LISTINGS, waitsOf } = await vite.ssrLoadModule("/test/bench/waits.ts");

console.log(
  "| Game | Seats | Median | 9 in 10 | Median, all shown in full | 9 in 10 | One answer | Plays itself |",
);
console.log("|---|---|---|---|---|---|---|---|");
for (const { id, load } of LISTINGS) {
  if (positionals.length > 0 && !positionals.includes(id)) continue;
  const client = await load();
  const run = { games: Number(values.games), seed: values.seed };
  const [now, full] = [true, false].map((brief) => waitsOf(client, { ...run, brief }));
  const seconds = [now.median, now.ninth, full.median, full.ninth].map((s) => `${s.toFixed(1)} s`);
  const shares = [now.single, now.forced].map((share) => `${Math.round(100 * share)}%`);
  console.log(`| ${[id, now.seats, ...seconds, ...shares].join(" | ")} |`);
}
await vite.close();
