import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { check } from "#shared/engine/check.ts";
import { type Game, LEVELS } from "#shared/engine/game.ts";
import { isRecord } from "#shared/engine/json.ts";
import { at, range } from "#shared/engine/list.ts";
import {
  BadMove,
  type Player,
  simulate as playMany,
  type Tally,
} from "#shared/engine/self-play.ts";
import { GAMES } from "#shared/games/registry.ts";
import { type CliCommand, onlyArgument, UsageError, wholeFlag } from "./command.ts";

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

async function readPlayer(word: string): Promise<Player> {
  const level = LEVELS.find((known) => known === word);
  if (level) return level;
  if (!existsSync(word)) {
    throw new UsageError(`--bots: "${word}" is not one of ${LEVELS.join(", ")}, nor a file`);
  }
  const module = await import(pathToFileURL(word).href).catch((error: Error) => {
    throw new UsageError(`--bots: ${word} cannot be loaded: ${error.message}`);
  });
  if (typeof module.default === "function") return module.default;
  throw new UsageError(`--bots: ${word} must export a function as its default`);
}

function playAll(...match: Parameters<typeof playMany>): Tally {
  try {
    return playMany(...match);
  } catch (error) {
    throw error instanceof BadMove ? new UsageError(error.message) : error;
  }
}

async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      games: { type: "string", default: "100" },
      seed: { type: "string", default: "0" },
      seats: { type: "string" },
      preset: { type: "string" },
      options: { type: "string", default: "{}" },
      bots: { type: "string", default: "normal" },
      json: { type: "boolean", default: false },
    },
  });
  const id = onlyArgument(positionals, "GAME");
  const game = GAMES.get(id);
  if (!game) throw new UsageError(`"${id}" is not one of ${[...GAMES.keys()].join(", ")}`);
  const options = readOptions(game, readPreset(game, values.preset), values.options);
  const names = values.bots.split(",").map((word) => word.trim());
  const bots = await Promise.all(names.map(readPlayer));
  const { min, max } = game.seats(options);
  const implied = bots.length > 1 ? bots.length : Math.max(min, Math.min(max, 4));
  const seats = values.seats === undefined ? implied : wholeFlag("seats", values.seats, min, max);
  if (bots.length > 1 && (bots.length !== seats || seats < min || seats > max)) {
    throw new UsageError(`--bots takes one level, or one for each of the ${min} to ${max} seats`);
  }
  const levels = range(seats).map((seat) => at(bots, seat % bots.length));

  const began = performance.now();
  const games = wholeFlag("games", values.games, 1, 10_000_000);
  const tally = playAll(game, { options, levels, seed: values.seed }, games);
  const seconds = Math.round(performance.now() - began) / 1000;

  if (values.json) console.log(JSON.stringify({ ...tally, seconds }));
  else {
    console.log(
      `${tally.finished} of ${games} games finished: ${tally.moves} moves in ${seconds} s`,
    );
    for (const [seat, wins] of tally.wins.entries()) {
      const share = ((100 * wins) / games).toFixed(1);
      console.log(`seat ${seat} (${names[seat % names.length]}): ${wins} wins, ${share}%`);
    }
  }
  if (tally.finished < games)
    throw new UsageError(`${games - tally.finished} games did not finish`);
}

export const simulate: CliCommand = {
  usage:
    "simulate GAME [--games N] [--seed S] [--seats N] [--preset ID] [--options JSON] [--bots LEVEL,...] [--json]",
  summary: "Play games between bots, and count the wins",
  details: `  GAME            ${[...GAMES.keys()].join(", ")}
  --games N       how many games (100)
  --seed S        any text; the same seed gives the same games (0)
  --seats N       how many seats (as near to 4 as the game allows)
  --preset ID     one of the game's presets, in place of the options' defaults
  --options JSON  the game's options, over those of the preset ({})
  --bots LEVELS   ${LEVELS.join(", ")} or the path of a module: one for all seats, or one
                  for each (normal). A module's default export maps (view, {moves, chance, bot}) to a move
  --json          print {games, finished, moves, wins, seconds}`,
  run,
};
