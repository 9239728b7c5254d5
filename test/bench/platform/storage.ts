import { range, sum } from "#shared/engine/list.ts";
import { commandsOf, rehearseUsual } from "#test/fixtures/rehearsal.ts";
import { startBenchServer } from "./contenders.ts";
import { round } from "./figures.ts";
import { GAMES } from "./games.ts";

const TABLES = 5;
const mean = (numbers) => sum(numbers) / numbers.length;

/** What a wake reads, and what a finished game keeps beside what it had written. */
export async function storage() {
  const server = await startBenchServer();
  const lines = [];
  for (const game of GAMES.values()) {
    const tables = [];
    for (const seed of range(TABLES)) {
      const played = rehearseUsual(game, { seed: String(seed) });
      const plan = { table: played.table, commands: commandsOf(played) };
      tables.push({ ...(await server.sleepy(plan)), written: JSON.stringify(played.rows).length });
    }
    const reads = tables.flatMap((table) => table.reads);
    const kb = (name, pick = mean) => round(pick(tables.map((table) => table[name])) / 1000, 1);
    lines.push({
      name: game.id,
      "rows read a wake": round(mean(reads), 1),
      "at most": Math.max(...reads),
      "KB in play": kb("written"),
      "KB finished": kb("bytes"),
      largest: kb("bytes", (sizes) => Math.max(...sizes)),
      "KB of SQLite's pages": kb("fileBytes"),
    });
  }
  await server.stop();
  return lines;
}
