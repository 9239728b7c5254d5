import { type Chance, Stream, seeded, streamKey } from "./chance.ts";
import type { Game, Outcome, Seat, Shapes } from "./game.ts";
import { copy, copyState } from "./json.ts";
import { quietStep } from "./step.ts";

/** Work that is done in short pieces, between which a page can answer its user. */
export type Work<Result> = Generator<undefined, Result>;

/** A method, so that one game's setter still counts as any game's. */
interface Planner<S extends Shapes> {
  choose(view: S["view"], chance: Chance): S["move"];
}

export type Plan<S extends Shapes> = Planner<S>["choose"];

/** How a game makes challenges: positions that one player, in seat 0, is to win. */
export interface Setter<S extends Shapes = Shapes> {
  game: Game<S>;
  seats: number;
  /** A position that may or may not be winnable. */
  draft(chance: Chance): S["state"];
  /** A way to play it that may win, or null to pass it over. */
  plan(start: S["state"]): Work<Plan<S> | null>;
  /** A quicker win is a stroke of luck, and its position is passed over. */
  fewestMoves?: number;
  /** The winners, once a challenge is over though its game would go on. Null until then. */
  cutOff?(state: S["state"]): Seat[] | null;
  /** The other seats' move. It rests on the view alone, so every player meets the same. */
  rival?(view: S["view"]): S["move"];
}

export interface Challenge<S extends Shapes = Shapes> {
  /** The game's own rules, from the challenge's position and up to its cut-off. */
  game: Game<S>;
  options: object;
  seats: number;
  /** The table's seed. The line wins with this chance. */
  seed: string;
  /** Each of the player's moves on a way to win, with the view that it is made in. */
  line: { view: S["view"]; move: S["move"] }[];
}

type Trial<S extends Shapes> = Omit<Challenge<S>, "line">;

export const CUT_OFF = "cut_off";

/** A position that `random` wins even once in this many games is too easy. */
const RANDOM_GAMES = 20;
/** Far more than any day has needed: see docs/daily.md. */
const MOST_DRAFTS = 5000;

function rulesFrom<S extends Shapes>(setter: Setter<S>, start: S["state"]): Game<S> {
  const { game, cutOff, rival } = setter;
  const outcome = (state: S["state"]): Outcome | null => {
    const winners = cutOff?.(state);
    return game.outcome(state) ?? (winners ? { winners, reason: CUT_OFF } : null);
  };
  return {
    ...game,
    setup: (options) => ({ ...copyState(start), options }),
    actors: (state) => (outcome(state) ? [] : game.actors(state)),
    outcome,
    bot: rival ?? game.bot,
  };
}

/** Plays with the chance that a table of this seed draws, and says whether the player wins. */
export function* wins<S extends Shapes>(
  { game, options, seats, seed }: Trial<S>,
  plan: Plan<S>,
  thinking: Chance,
): Work<boolean> {
  const step = quietStep<S["event"]>(seeded(seed));
  const state = game.setup(options, seats, step);
  for (let [seat] = game.actors(state); seat !== undefined; [seat] = game.actors(state)) {
    const view = game.view(state, seat);
    const move = seat === 0 ? plan(view, thinking) : game.bot(view, "normal", thinking);
    const refusal = game.play(state, seat, move, step);
    if (refusal) throw new Error(`${game.id} refused ${JSON.stringify(move)}: ${refusal.refused}`);
    yield;
  }
  return game.outcome(state)?.winners.includes(0) ?? false;
}

function* isEasy<S extends Shapes>(game: Game<S>, trial: Trial<S>, chance: Chance): Work<boolean> {
  const atRandom: Plan<S> = (view) => game.bot(view, "random", chance);
  for (let played = 0; played < RANDOM_GAMES; played++) {
    if (yield* wins(trial, atRandom, chance)) return true;
  }
  return false;
}

/** The first position drawn from this name that the setter's plan wins, and `random` does not. */
export function* makeChallenge<S extends Shapes>(
  setter: Setter<S>,
  name: string,
): Work<Challenge<S>> {
  const { game, seats, fewestMoves = 0 } = setter;
  for (let draft = 0; draft < MOST_DRAFTS; draft++) {
    yield;
    const seed = `${game.id}/${name}/${draft}`;
    const chance = new Stream(streamKey("challenge", seed));
    const start = setter.draft(chance);
    const plan = yield* setter.plan(start);
    if (!plan) continue;
    const trial = { game: rulesFrom(setter, start), options: start.options, seats, seed };
    const line: Challenge<S>["line"] = [];
    const noted: Plan<S> = (view) => {
      const move = plan(view, chance);
      line.push(copy({ view, move }));
      return move;
    };
    if (!(yield* wins(trial, noted, chance)) || line.length < fewestMoves) continue;
    if (!(yield* isEasy(game, trial, chance))) return { ...trial, line };
  }
  throw new Error(`No challenge of ${game.id} was found for ${name}`);
}

/** For a setter whose one plan suits every position. */
export function always<S extends Shapes>(plan: Plan<S>): Setter<S>["plan"] {
  return function* () {
    yield;
    return plan;
  };
}

/** Does the work in one go. */
export function atOnce<Result>(work: Work<Result>): Result {
  for (;;) {
    const piece = work.next();
    if (piece.done) return piece.value;
  }
}
