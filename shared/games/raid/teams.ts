import type { Refused } from "#shared/engine/game.ts";
import { refuse, type Seat } from "#shared/engine/game.ts";
import { at, best, range, sum } from "#shared/engine/list.ts";
import { whyNotPicked } from "./campaign/roster.ts";
import { type CardRef, printed } from "./content/cards.ts";
import { PAIRS } from "./content/decks.ts";
import { maxDamage } from "./effects/card.ts";
import type { MoveOf } from "./move.ts";
import { type BossLevel, type Options, stageOf, strengthOf } from "./options.ts";
import { freshPokemon, ownerOf } from "./pairs.ts";
import type { Pair, PublicState, RaidStep, Reason, State } from "./shapes.ts";
import { beginRound } from "./turns.ts";

/** Under this total the rulebook advises stronger Pokémon. */
export const WEAK_TOTAL = 250;

export function levelFor(total: number): BossLevel {
  if (total < 400) return 1;
  return total < 600 ? 2 : 3;
}

/** The highest damage printed on any of a pair's cards. */
export function powerOf(cards: readonly (CardRef | null)[]): number {
  return Math.max(0, ...cards.map((card) => (card === null ? 0 : maxDamage(printed(card)))));
}

export function pairPower({ pokemon }: Pair): number {
  return powerOf(pokemon.map(({ card }) => card));
}

export function teamTotal(pairs: readonly Pair[]): number {
  return sum(pairs.map(pairPower));
}

export function levelOf(options: Pick<Options, "boss" | "level">, total: number): BossLevel {
  return stageOf(options)?.level ?? (options.level === "auto" ? levelFor(total) : options.level);
}

/** The pairs that may pick now. */
export function pickingPairs({ phase, pairs }: PublicState): number[] {
  if (phase.name === "warning") return [phase.pair];
  if (phase.name !== "pick") return [];
  return range(PAIRS).filter((pair) => at(pairs, pair).pokemon.length === 0);
}

/** Whether a warned pair's pick leaves the team too weak, so that it is warned again. */
export function staysWeak({ phase, pairs }: PublicState, { pair, cards }: MoveOf<"pick">): boolean {
  if (phase.name !== "warning") return false;
  return teamTotal(pairs) - pairPower(at(pairs, pair)) + powerOf(cards) < WEAK_TOTAL;
}

export function pick(
  state: State,
  seat: Seat,
  move: MoveOf<"pick">,
  step: RaidStep,
): Refused<Reason> {
  if (state.round > 0) return refuse("not_now");
  if (ownerOf(state, move.pair) !== seat) return refuse("not_your_pair");
  if (!pickingPairs(state).includes(move.pair)) return refuse("already_picked");
  const barred = whyNotPicked(state, move.pair, move.cards);
  if (barred) return refuse(barred);
  const { pairs, options } = state;
  at(pairs, move.pair).pokemon = move.cards.map(freshPokemon);
  const names = move.cards.map((card) => printed(card).name);
  step.emit({ type: "picked", pair: move.pair, names, cards: move.cards });

  const total = teamTotal(pairs);
  state.level = levelOf(options, total);
  state.boss.hp = strengthOf(options, state.level).hp;
  if (pairs.some(({ pokemon }) => pokemon.length === 0)) return undefined;
  if (total >= WEAK_TOTAL) return begin(state, step);
  const weakest = best(range(PAIRS), (pair) => -pairPower(at(pairs, pair)));
  state.phase = { name: "warning", pair: weakest };
  step.emit({ type: "warned", total, pair: weakest });
  return undefined;
}

export function begin(state: State, step: RaidStep): undefined {
  step.emit({ type: "began", level: state.level });
  beginRound(state, step);
}
