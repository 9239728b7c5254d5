// Prints the scorecard of docs/scorecard.md: npm run scorecard -- [GAME...] [--seed S] [--scale X] [--only TEXT]
// Tune with a --seed of your own. The default one is kept for the figures in the docs.
import { parseArgs } from "node:util";
import { optionsOf } from "#shared/engine/presets.ts";
import { GAMES } from "#shared/games/registry.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seed: { type: "string", default: "scorecard" },
    scale: { type: "string", default: "1" },
    only: { type: "string", default: "" },
  },
});

const written = (value) => (Number.isInteger(value) ? value : value.toFixed(value < 2 ? 2 : 1));

function targetText([least, most]) {
  if (least === 0) return `up to ${most}`;
  return most === 100 ? `${least} or more` : `${least} to ${most}`;
}

for (const id of positionals.length > 0 ? positionals : GAMES.keys()) {
  const game = GAMES.get(id);
  if (!game) throw new Error(`"${id}" is not one of ${[...GAMES.keys()].join(", ")}`);
  const { rows } = await import(`./${id}.ts`);
  console.log(`\n### ${id}, preset \`${game.presets[0].id}\`\n`);
  console.log("| Figure | Seats | Games | Measured | Target | |\n|---|---|---|---|---|---|");
  for (const { figure, seats, games: full, target, measure } of rows(game, optionsOf(game))) {
    if (!`${figure} at ${seats}`.includes(values.only)) continue;
    const games = Math.ceil(full * Number(values.scale));
    const found = [await measure({ seats, games, seed: `${values.seed}/${seats}` })].flat();
    const met = !target || found.every((value) => value >= target[0] && value <= target[1]);
    const cells = [figure, seats, games, found.map(written).join(", ")];
    console.log(
      `| ${cells.join(" | ")} | ${target ? targetText(target) : ""} | ${met ? "" : "missed"} |`,
    );
  }
}
