import { advance, type Refused } from "./advance.ts";
import type { Chance } from "./chance.ts";
import { check } from "./check.ts";
import { contest, type Report } from "./contest.ts";
import type { Game, Outcome, Range, Seat, Shapes } from "./game.ts";
import { copy } from "./json.ts";
import { optionsOf } from "./presets.ts";
import { choiceOf, knownLevel, type Player } from "./self-play.ts";
import { heardBy, quietStep, RecordedStep } from "./step.ts";

type Frozen<T> = { readonly [Key in keyof T]: Frozen<T[Key]> };

export interface Simulation<S extends Shapes> {
  /** One for each seat: a level, or a bot of your own. */
  bots: readonly Player<S>[];
  /** 100 unless told. */
  games?: number;
  seed?: string | number;
  options?: Partial<S["options"]>;
  /** Whether each bot takes every seat in turn. True unless told. */
  swap?: boolean;
}

/** A game as other programs get it. Nothing here changes what it is given. */
export interface PublicRules<S extends Shapes = Shapes, Content = object> {
  readonly id: string;
  /** A table with another number has other rules, cards or shapes. */
  readonly rules: number;
  readonly content: Frozen<Content>;
  /** The site opens with the first. */
  readonly presets: readonly { readonly id: string; readonly options: S["options"] }[];
  seats(options?: Partial<S["options"]>): Range;

  /** What this view's seat may do now. For open-ended moves, some complete legal ones. */
  moves(view: S["view"]): S["move"][];
  /** What a level, or a bot of your own, plays here. */
  choose(bot: Player<S>, view: S["view"], chance: Chance): S["move"];
  /** One state that could lie behind this view: what is hidden is drawn by `chance`. */
  imagine(view: S["view"], chance: Chance): S["state"];

  setup(seats: number, chance: Chance, options?: Partial<S["options"]>): S["state"];
  /** Who may move now. */
  actors(state: S["state"]): Seat[];
  /** What a seat sees, or a spectator (null). */
  view(state: S["state"], seat: Seat | null): S["view"];
  /** The next state, with the events that the mover hears. */
  play(
    state: S["state"],
    seat: Seat,
    move: S["move"],
    chance: Chance,
  ): { state: S["state"]; events: S["event"][] } | Refused;
  outcome(state: S["state"]): Outcome | null;

  simulate(simulation: Simulation<S>): Report;
}

function frozen<T>(value: T): T {
  if (typeof value === "object" && value !== null) Object.values(value).forEach(frozen);
  return Object.freeze(value);
}

/** Left out, it would fail only at the first draw, far from the mistake. */
function needed(chance: Chance | undefined): Chance {
  if (typeof chance?.word === "function") return chance;
  throw new TypeError("This needs a chance: the bot's own, or seeded(seed)");
}

export function publicRules(game: Game): PublicRules {
  function filled(options: object = {}): object {
    const checked = check(game.options, options, "options");
    if ("problem" in checked) throw new TypeError(checked.problem);
    return copy(checked.value);
  }

  function filledFor(seats: number, given?: object): object {
    const options = filled(given);
    const { min, max } = game.seats(options);
    if (Number.isInteger(seats) && seats >= min && seats <= max) return options;
    const allowed = min === max ? min : `${min} to ${max}`;
    throw new RangeError(`${game.id} takes ${allowed} seats with these options, not ${seats}`);
  }

  const known = (bot: Player): Player => (typeof bot === "function" ? bot : knownLevel(bot));
  const presets = game.presets.map((each) => ({ id: each.id, options: optionsOf(game, each) }));

  return {
    id: game.id,
    rules: game.rules,
    content: frozen(JSON.parse(JSON.stringify(game.content()))),
    presets: frozen(copy(presets)),
    seats: (options) => ({ ...game.seats(filled(options)) }),
    moves: (view) => copy(game.moves(view)),
    choose(bot, view, chance) {
      if (game.moves(view).length === 0) throw new RangeError("This view's seat has no move now");
      return copy(choiceOf(game, known(bot), view, needed(chance)));
    },
    imagine: (view, chance) => game.imagine(view, needed(chance)),
    setup: (seats, chance, options) =>
      game.setup(filledFor(seats, options), seats, quietStep(needed(chance))),
    actors: (state) => game.actors(state),
    view: (state, seat) => game.view(state, seat),
    play(state, seat, move, chance) {
      const step = new RecordedStep(needed(chance));
      const result = advance(game, state, seat, move, step);
      return "refused" in result
        ? result
        : { state: result.state, events: heardBy(step.told, seat) };
    },
    outcome: (state) => game.outcome(state),
    simulate({ bots, games = 100, seed = 0, options, swap = true, ...others }) {
      const [unknown] = Object.keys(others);
      if (unknown) {
        throw new TypeError(`simulate takes bots, games, seed, options and swap, not ${unknown}`);
      }
      if (!Number.isInteger(games) || games < 1) {
        throw new RangeError(`games must be a whole number from 1, not ${games}`);
      }
      const levels = bots.map(known);
      const match = { options: filledFor(bots.length, options), levels, seed: String(seed) };
      return contest(game, match, games, swap);
    },
  };
}
