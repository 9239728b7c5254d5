import { drawOrReshuffle } from "#shared/engine/deck.ts";
import type { Refused } from "#shared/engine/game.ts";
import { refuse } from "#shared/engine/game.ts";
import { at } from "#shared/engine/list.ts";
import { CHEER_BOOST, CHEER_HEALING } from "./content/decks.ts";
import { heal } from "./damage.ts";
import { canAct, pokemonAt, SPOTS } from "./pairs.ts";
import type { Fight, RaidStep, Reason, Spot, State } from "./shapes.ts";

export function nextToCheer(fight: Fight): Spot | undefined {
  return SPOTS.find((spot) => pokemonAt(fight, spot).status === "down");
}

/** What this round's cheers add to a pair's attack, and then multiply it by. */
export function cheerBonus(fight: Fight, pair: number): { bonus: number; factor: number } {
  return {
    bonus: fight.cheers.includes("boost") ? CHEER_BOOST : 0,
    factor: fight.doubled === pair ? 2 : 1,
  };
}

/** Doubling goes to a pair that will attack, named by its Active Pokémon; healing, to the hurt. */
export function cheerTargets(fight: Fight, cheer: "double" | "healOne"): Spot[] {
  return SPOTS.filter((spot) => {
    const pair = at(fight.pairs, spot.pair);
    const { status, damage } = at(pair.pokemon, spot.slot);
    if (cheer === "healOne") return status === "fit" && damage > 0;
    const willCheer = pair.pokemon.some((each) => each.status === "down");
    return spot.slot === pair.active && canAct(pair) && !willCheer;
  });
}

export function drawCheer(state: State, step: RaidStep): Refused<Reason> {
  const spot = state.phase.name === "cheer" ? nextToCheer(state) : undefined;
  if (!spot) return refuse("not_now");
  const reshuffles = state.cheerDeck.pile.length === 0;
  const cheer = drawOrReshuffle(state.cheerDeck, step);
  pokemonAt(state, spot).status = "cheered";
  // Only a host's corrections can put all five cheers in play at once.
  if (cheer === null) return undefined;
  if (reshuffles) step.emit({ type: "reshuffled", deck: "cheer" });
  state.cheers.push(cheer);
  step.emit({ type: "cheered", ...spot, cheer });
  if (cheer === "healAll") for (const each of SPOTS) heal(state, each, CHEER_HEALING, step);
  if (cheer === "double" || cheer === "healOne") {
    state.phase = { name: "aim", pair: spot.pair, cheer };
  }
  return undefined;
}

export function aimCheer(state: State, { pair, slot }: Spot, step: RaidStep): Refused<Reason> {
  const { phase } = state;
  if (phase.name !== "aim") return refuse("not_now");
  const targets = cheerTargets(state, phase.cheer);
  if (!targets.some((each) => each.pair === pair && each.slot === slot)) {
    return refuse("bad_target");
  }
  if (phase.cheer === "healOne") {
    heal(state, { pair, slot }, Infinity, step);
  } else {
    state.doubled = pair;
    step.emit({ type: "doubled", pair });
  }
  state.phase = { name: "cheer" };
  return undefined;
}
