import { at } from "#shared/engine/list.ts";
import { credit } from "./credit.ts";
import { cardAt, pokemonAt } from "./pairs.ts";
import { wearDown } from "./ploys.ts";
import type { Fight, RaidStep, Spot, State } from "./shapes.ts";

export const KNOCK_OUT_LIMIT = 4;

/** The fourth knock-out loses even when the same attack brings the Boss down. */
export function ending({ knockOuts, boss }: Fight): "boss_defeated" | "four_knock_outs" | null {
  if (knockOuts >= KNOCK_OUT_LIMIT) return "four_knock_outs";
  return boss.damage >= boss.hp ? "boss_defeated" : null;
}

/** `by` holds the pairs that share the credit. */
export function damageBoss(state: State, amount: number, by: number[], step: RaidStep): void {
  if (amount <= 0) return;
  const { boss } = state;
  credit(state, by, Math.min(amount, boss.hp - boss.damage));
  boss.damage = Math.min(boss.hp, boss.damage + amount);
  const left = boss.hp - boss.damage;
  step.emit({ type: "bossDamaged", amount, left, ...(by.length > 1 && { shared: true }) });
  if (wearDown(state, amount) && !ending(state)) step.emit({ type: "staggered" });
}

export function hurt(state: State, spot: Spot, amount: number, step: RaidStep): void {
  const pokemon = pokemonAt(state, spot);
  if (amount <= 0 || pokemon.status !== "fit") return;
  const { hp } = cardAt(state, spot);
  pokemon.damage = Math.min(hp, pokemon.damage + amount);
  step.emit({ type: "damaged", ...spot, amount });
  if (pokemon.damage >= hp) knockOut(state, spot, step);
}

export function heal(state: State, spot: Spot, most: number, step: RaidStep): void {
  const pokemon = pokemonAt(state, spot);
  const amount = Math.min(most, pokemon.damage);
  if (amount <= 0 || pokemon.status !== "fit") return;
  pokemon.damage -= amount;
  step.emit({ type: "healed", ...spot, amount });
}

export function knockOut(state: Fight, spot: Spot, step: Pick<RaidStep, "emit">): void {
  const pair = at(state.pairs, spot.pair);
  at(pair.pokemon, spot.slot).status = "down";
  if (pair.active === spot.slot) pair.marks = [];
  state.knockOuts = Math.min(KNOCK_OUT_LIMIT, state.knockOuts + 1);
  step.emit({ type: "knockedOut", ...spot, count: state.knockOuts });
}

/** Never more than the count of knock-outs, so that the Boss always has someone to attack. */
export function markersInPlay({ pairs }: Fight): number {
  return pairs.flatMap(({ pokemon }) => pokemon).filter(({ status }) => status !== "fit").length;
}
