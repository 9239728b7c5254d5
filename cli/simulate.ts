import { parseArgs } from "node:util";
import { check } from "#shared/engine/check.ts";
import { contest } from "#shared/engine/contest.ts";
import { type Game, LEVELS, type Range } from "#shared/engine/game.ts";
import { isRecord } from "#shared/engine/json.ts";
import { at, range } from "#shared/engine/list.ts";
import { GAMES } from "#shared/games/registry.ts";
import { blaming, type NamedBot, readBot } from "./bots.ts";
import { type CliCommand, onlyArgument, UsageError, wholeFlag } from "./command.ts";
import { reportLines } from "./report.ts";

function readPreset(game: Game, id: string | undefined): object {
  if (id === undefined) return {};
  const preset = game.presets.find((known) => known.id === id);
  const known = game.presets.map((each) => each.id).join(", ");
  if (!preset) throw new UsageError(`--preset: "${id}" is not one of ${known}`);
  return preset.options;
}

function readOptions(game: Game, preset: object, json: string): object {
  let input: unknown;
  try {
    input = JSON.parse(json);
  } catch (error) {
    throw new UsageError(`--options is not valid JSON: ${(error as Error).message}`);
  }
  const checked = check(game.options, isRecord(input) ? { ...preset, ...input } : input, "options");
  if ("problem" in checked) throw new UsageError(checked.problem);
  return checked.value;
}

function readSeats({ min, max }: Range, bots: number, flag: string | undefined): number {
  const asked = flag === undefined ? undefined : wholeFlag("seats", flag, min, max);
  if (bots === 1) return asked ?? Math.max(min, Math.min(max, 4));
  if (asked === undefined ? bots >= min && bots <= max : bots === asked) return bots;
  const seats = asked ?? (min === max ? min : `${min} to ${max}`);
  throw new UsageError(`--bots takes one bot, or one for each of the ${seats} seats, not ${bots}`);
}

/** Levels alone keep their seats, since programs read those wins by seat. */
function swapsUnlessTold(bots: NamedBot[]): boolean {
  return bots.length > 1 && bots.some(({ player }) => typeof player === "function");
}

async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    allowNegative: true,
    options: {
      games: { type: "string", default: "100" },
      seed: { type: "string", default: "0" },
      seats: { type: "string" },
      preset: { type: "string" },
      options: { type: "string", default: "{}" },
      bots: { type: "string", default: "normal" },
      swap: { type: "boolean" },
      json: { type: "boolean", default: false },
    },
  });
  const id = onlyArgument(positionals, "GAME");
  const game = GAMES.get(id);
  if (!game) throw new UsageError(`"${id}" is not one of ${[...GAMES.keys()].join(", ")}`);
  const options = readOptions(game, readPreset(game, values.preset), values.options);
  const bots = await Promise.all(values.bots.split(",").map((word) => readBot(word.trim())));
  const seats = readSeats(game.seats(options), bots.length, values.seats);
  const seated = range(seats).map((seat) => at(bots, seat % bots.length));
  const match = { options, levels: seated.map(({ player }) => player), seed: values.seed };
  const swap = values.swap ?? swapsUnlessTold(bots);

  const began = performance.now();
  const games = wholeFlag("games", values.games, 1, 10_000_000);
  const report = blaming(bots, () => contest(game, match, games, swap));
  const seconds = Math.round(performance.now() - began) / 1000;

  const scores = report.bots.map((score, index) => ({ name: at(seated, index).name, ...score }));
  const named = { ...report, bots: scores, seconds };
  console.log(values.json ? JSON.stringify(named) : reportLines(named).join("\n"));
  if (report.finished < games)
    throw new UsageError(`${games - report.finished} games did not finish`);
}

export const simulate: CliCommand = {
  usage:
    "simulate GAME [--games N] [--seed S] [--seats N] [--preset ID] [--options JSON] [--bots BOT,...] [--swap] [--json]",
  summary: "Play games between bots, and give their win rates",
  details: `  GAME            ${[...GAMES.keys()].join(", ")}
  --games N       how many games (100)
  --seed S        any text; the same seed gives the same games (0)
  --seats N       how many seats (as near to 4 as the game allows)
  --preset ID     one of the game's presets, in place of the options' defaults
  --options JSON  the game's options, over those of the preset ({})
  --bots BOTS     ${LEVELS.join(", ")} or the path of a module: one for all seats, or one
                  for each (normal). A module's default export is a function from
                  (view, {moves, chance, bot}) to a move: see docs/bots.md
  --swap          each bot takes every seat in turn (on if one of several bots is a module)
  --no-swap       each bot keeps its seat
  --json          print {games, finished, moves, wins, wonByAll, swapped, bots, seconds}:
                  wins is by seat, and each bot is {name, wins, rate, margin, seats}`,
  run,
};
