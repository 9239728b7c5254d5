import { seeded } from "#shared/engine/chance.ts";
import { range } from "#shared/engine/list.ts";
import { predict } from "#shared/engine/predict.ts";
import { optionsOf } from "#shared/engine/presets.ts";
import { playOut } from "#shared/engine/self-play.ts";
import { rehearseUsual, usualSeats } from "#test/fixtures/rehearsal.ts";
import { median } from "./figures.ts";
import { GAMES } from "./games.ts";
import { scriptSizes } from "./scripts.ts";
import { bytesAMove } from "./wire.ts";

function cpuMs(act) {
  const before = process.cpuUsage();
  act();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function selfPlayRate(game) {
  const options = optionsOf(game);
  const match = { options, levels: Array(usualSeats(game, options)).fill("random") };
  let seed = 0;
  const rate = () => {
    let [moves, ms] = [0, 0];
    while (ms < 700) {
      ms += cpuMs(() => {
        moves += playOut(game, { ...match, seed: String(seed++) }).moves;
      });
    }
    return Math.round(moves / ms) * 1000;
  };
  // The first spans pay for the compiler's threads too.
  return median(range(7).map(rate).slice(4));
}

/** A table yields between bots, so the longest that a person can wait behind one is one decision. */
function longestDecision(game, moves) {
  const chance = seeded("longest");
  const times = moves.map(({ view }) => {
    const began = performance.now();
    game.bot(view, "strong", chance);
    return performance.now() - began;
  });
  return Math.round(Math.max(...times));
}

export function rules() {
  return [...GAMES.values()].map((game) => {
    const tables = range(5).map((seed) => rehearseUsual(game, { seed: String(seed) }));
    const moves = tables.flatMap((table) => table.moves);
    const predicted = moves.filter(({ view, seat, command }) =>
      predict(game, view, seat, command.move),
    );
    return {
      name: game.id,
      "moves a game": Math.round(moves.length / tables.length),
      "% predicted": Math.round((100 * predicted.length) / moves.length),
      "random moves a second": selfPlayRate(game),
      "longest bot ms": longestDecision(game, moves.slice(0, 600)),
    };
  });
}

export function sizes() {
  const { home, table, games } = scriptSizes([...GAMES.keys()]);
  const kb = (bytes) => Number((bytes / 1000).toFixed(1));
  const rows = [...GAMES.values()].map((game) => {
    const { json, deflated } = bytesAMove(game);
    return { name: game.id, "script KB": kb(games[game.id]), "bytes a move": json, deflated };
  });
  return [
    { name: "home page", "script KB": kb(home) },
    { name: "table and frame", "script KB": kb(table) },
    ...rows,
  ];
}
