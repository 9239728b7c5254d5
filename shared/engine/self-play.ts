import { Chance, Stream, seeded, streamKey } from "./chance.ts";
import { check } from "./check.ts";
import { type Game, LEVELS, type Level, type Outcome, type Seat, type Shapes } from "./game.ts";
import { copy } from "./json.ts";
import { at, range } from "./list.ts";
import { quietStep } from "./step.ts";

/** Far above the longest honest game, so that a game that never ends is reported, not waited for. */
const MOST_MOVES = 200_000;

/** What a bot of someone's own is given beside its view. */
export interface Aids<S extends Shapes> {
  moves: S["move"][];
  chance: Chance;
  /** What one of the game's own bots would play here. */
  bot(level: Level): S["move"];
}

export type OwnBot<S extends Shapes = Shapes> = (
  view: S["view"] & { you: Seat },
  aids: Aids<S>,
) => S["move"];
export type Player<S extends Shapes = Shapes> = Level | OwnBot<S>;

/** A bot threw, or gave something other than a legal move. */
export class BotError extends Error {
  override readonly name = "BotError";
  readonly bot: unknown;

  constructor(bot: unknown, message: string, options?: ErrorOptions) {
    super(message, options);
    this.bot = bot;
  }
}

export function knownLevel(word: unknown): Level {
  const level = LEVELS.find((known) => known === word);
  if (level) return level;
  throw new TypeError(`"${word}" is not one of ${LEVELS.join(", ")}`);
}

/** Draws from a stream that other bots use too, with no way to look ahead in it or wind it back. */
class Lent extends Chance {
  readonly #source: Chance;

  constructor(source: Chance) {
    super();
    this.#source = source;
  }

  word(): number {
    return this.#source.word();
  }
}

function answerOf<S extends Shapes>(
  game: Game<S>,
  bot: OwnBot<S>,
  view: S["view"],
  chance: Chance,
): unknown {
  // Views and moves share parts with the state and the cards, so the bot gets only copies.
  const own = copy(view) as S["view"] & { you: Seat };
  const aids: Aids<S> = {
    moves: copy(game.moves(view)),
    chance: new Lent(chance),
    bot: (level) => copy(game.bot(view, knownLevel(level), chance)),
  };
  try {
    return bot(own, aids);
  } catch (cause) {
    throw new BotError(bot, `The bot threw ${cause}`, { cause });
  }
}

export function choiceOf<S extends Shapes>(
  game: Game<S>,
  player: Player<S>,
  view: S["view"],
  chance: Chance,
): S["move"] {
  if (typeof player === "string") return game.bot(view, player, chance);
  const answer = answerOf(game, player, view, chance);
  if (answer instanceof Promise) {
    // Its rejection would otherwise end the process, and hide the message below.
    answer.catch(() => undefined);
    throw new BotError(
      player,
      "The bot returned a promise: it must return its move, without async",
    );
  }
  if (answer === undefined) throw new BotError(player, "The bot returned no move");
  const checked = check(game.move, answer, "move");
  if ("value" in checked) return checked.value;
  throw new BotError(player, `The bot's move is malformed: ${checked.problem}`);
}

export interface Match<S extends Shapes> {
  options: S["options"];
  /** One bot for each seat. */
  levels: readonly Player<S>[];
  seed: string;
}

export interface PlayedOut<S extends Shapes> {
  state: S["state"];
  /** Null if the game did not finish. */
  outcome: Outcome | null;
  moves: number;
}

/** Plays one game between bots, in place and with nobody listening, which is the quickest way. */
export function playOut<S extends Shapes>(game: Game<S>, match: Match<S>): PlayedOut<S> {
  const step = quietStep<S["event"]>(seeded(match.seed));
  const thinking = new Stream(streamKey("bots", match.seed));
  const state = game.setup(match.options, match.levels.length, step);
  let moves = 0;
  for (; moves < MOST_MOVES; moves++) {
    const [seat] = game.actors(state);
    if (seat === undefined) break;
    const player = at(match.levels, seat);
    try {
      const move = choiceOf(game, player, game.view(state, seat), thinking);
      const refusal = game.play(state, seat, move, step);
      if (refusal) {
        throw new BotError(player, `The rules refuse ${JSON.stringify(move)}: ${refusal.refused}`);
      }
    } catch (error) {
      if (!(error instanceof BotError)) throw error;
      const place = `seat ${seat}, move ${moves + 1} of ${game.id} game "${match.seed}"`;
      throw new BotError(player, `${error.message} (${place})`, { cause: error.cause });
    }
  }
  return { state, outcome: game.outcome(state), moves };
}

export interface Tally {
  games: number;
  finished: number;
  moves: number;
  /** By seat. A shared win counts for each winner. */
  wins: number[];
  /** The games that every seat won. */
  wonByAll: number;
}

export function simulate<S extends Shapes>(game: Game<S>, match: Match<S>, games: number): Tally {
  const wins = match.levels.map(() => 0);
  const tally: Tally = { games, finished: 0, moves: 0, wins, wonByAll: 0 };
  for (const index of range(games)) {
    const { outcome, moves } = playOut(game, { ...match, seed: `${match.seed}/${index}` });
    tally.moves += moves;
    if (!outcome) continue;
    tally.finished++;
    for (const seat of outcome.winners) wins[seat] = at(wins, seat) + 1;
    if (outcome.winners.length === wins.length) tally.wonByAll++;
  }
  return tally;
}
