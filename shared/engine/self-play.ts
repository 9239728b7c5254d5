import { type Chance, Stream, seeded, streamKey } from "./chance.ts";
import { check } from "./check.ts";
import type { Game, Level, Outcome, Shapes } from "./game.ts";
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

export type OwnBot<S extends Shapes = Shapes> = (view: S["view"], aids: Aids<S>) => S["move"];
export type Player<S extends Shapes = Shapes> = Level | OwnBot<S>;

export function choiceOf<S extends Shapes>(
  game: Game<S>,
  player: Player<S>,
  view: S["view"],
  chance: Chance,
): S["move"] {
  const bot = (level: Level): S["move"] => game.bot(view, level, chance);
  if (typeof player === "string") return bot(player);
  // A view shares parts with the state, which only the rules may change.
  const own = copy(view);
  const checked = check(game.move, player(own, { moves: game.moves(own), chance, bot }), "move");
  if ("problem" in checked) throw new BadMove(`A bot's move is malformed: ${checked.problem}`);
  return checked.value;
}

export class BadMove extends Error {}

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
    const move = choiceOf(game, at(match.levels, seat), game.view(state, seat), thinking);
    const refusal = game.play(state, seat, move, step);
    if (refusal) {
      throw new BadMove(`${game.id} refused its bot's ${JSON.stringify(move)}: ${refusal.refused}`);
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
}

export function simulate<S extends Shapes>(game: Game<S>, match: Match<S>, games: number): Tally {
  const tally: Tally = { games, finished: 0, moves: 0, wins: match.levels.map(() => 0) };
  for (const index of range(games)) {
    const { outcome, moves } = playOut(game, { ...match, seed: `${match.seed}/${index}` });
    tally.moves += moves;
    if (!outcome) continue;
    tally.finished++;
    for (const seat of outcome.winners) tally.wins[seat] = at(tally.wins, seat) + 1;
  }
  return tally;
}
