import type { Range } from "#shared/engine/game.ts";
import { range } from "#shared/engine/list.ts";
import { PAIRS } from "./content/decks.ts";
import { type Options, strengthOf, temperOf } from "./options.ts";
import { freshPokemon } from "./pairs.ts";
import type { Pair, Position, RaidStep, State } from "./shapes.ts";
import { begin, levelOf } from "./teams.ts";
import { proceed } from "./turns.ts";
import { stateAt } from "./view.ts";

export function seats({ bossSeat }: Options): Range {
  return bossSeat ? { min: 2, max: PAIRS + 1 } : { min: 1, max: PAIRS };
}

function opening(options: Options): Position {
  const level = levelOf(options, 0);
  const unknown = options.mode === "light" ? range(2) : [];
  const newPair = (): Pair => ({
    pokemon: unknown.map(() => freshPokemon(null)),
    active: 0,
    marks: [],
    spent: [],
  });
  return {
    mode: options.mode,
    level,
    round: 0,
    phase: { name: "pick" },
    boss: { hp: strengthOf(options, level).hp, damage: 0, marks: [] },
    intent: null,
    knockOuts: 0,
    pairs: range(PAIRS).map(newPair),
    dealt: range(PAIRS).map(() => 0),
    hits: [],
    handed: 0,
    played: [],
    cheers: [],
    doubled: null,
    flips: [],
    bossDiscards: [],
    cheerDiscards: [],
  };
}

export function setupAt(
  position: Position,
  options: Options,
  seatCount: number,
  step: RaidStep,
): State {
  const state = stateAt(position, options, seatCount - (options.bossSeat ? 1 : 0), step.chance);
  state.handed = 0;
  if (!temperOf(options) || state.mode === "light") state.intent = null;
  if (state.mode === "light" && state.round === 0) begin(state, step);
  proceed(state, step);
  return state;
}

export function setup(options: Options, seatCount: number, step: RaidStep): State {
  return setupAt(opening(options), options, seatCount, step);
}
