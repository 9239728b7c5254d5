import type { Seat } from "#shared/engine/game.ts";
import { at, range } from "#shared/engine/list.ts";
import { beginBossTurn, drawsByHand, playBossCard } from "./boss-turn.ts";
import { cheerTargets, nextToCheer } from "./cheers.ts";
import { PAIRS } from "./content/decks.ts";
import { ending } from "./damage.ts";
import { afterBossTurn, afterPlayersTurn, type Mark } from "./effects/marks.ts";
import { canAct, ownerOf, pokemonAt, SPOTS } from "./pairs.ts";
import { announce, comingBlows } from "./ploys.ts";
import type { AttackPhase, Fight, PublicState, RaidStep, State } from "./shapes.ts";

/** The pair that the table waits for. In the Boss's turn, players 1, 2, 3 and 4 draw in turn. */
export function pairToPlay(fight: PublicState): number | null {
  const { phase } = fight;
  if (phase.name === "pick") return null;
  if (phase.name === "cheer") return nextToCheer(fight)?.pair ?? null;
  if (phase.name !== "boss") return phase.pair;
  return fight.options.bossSeat ? null : fight.played.length % PAIRS;
}

function firstAsked(fight: PublicState): Seat {
  const pair = pairToPlay(fight);
  return pair === null ? fight.players : ownerOf(fight, pair);
}

/** A decision that is handed on goes to the Boss's seat, which is a host's, then round the table. */
function askingOrder(fight: PublicState): Seat[] {
  const { options, players } = fight;
  const first = firstAsked(fight);
  const round = range(players).map((step) => (first + step) % players);
  return [...new Set([first, ...(options.bossSeat ? [players] : []), ...round])];
}

export function isLastAsked(fight: PublicState): boolean {
  return fight.handed === askingOrder(fight).length - 1;
}

export function actors(fight: PublicState): Seat[] {
  if (ending(fight)) return [];
  if (fight.phase.name === "pick") {
    const waiting = fight.pairs.flatMap(({ pokemon }, pair) =>
      pokemon.length === 0 ? [ownerOf(fight, pair)] : [],
    );
    return [...new Set(waiting)].sort();
  }
  return [fight.handed === 0 ? firstAsked(fight) : at(askingOrder(fight), fight.handed)];
}

/** Ends or ages the marks on the Boss and on every pair, as a turn ends. */
export function ageMarks(fight: Fight, age: (marks: Mark[]) => Mark[]): void {
  for (const holder of [fight.boss, ...fight.pairs]) {
    if (holder.marks.length > 0) holder.marks = age(holder.marks);
  }
}

export function attackPhase(pair: number): AttackPhase {
  return { name: "attack", pair, retreated: false, cameIn: false, used: [] };
}

export function beginRound(state: State, step: RaidStep): void {
  ageMarks(state, afterBossTurn);
  state.cheerDeck.discards.push(...state.cheers.splice(0));
  state.round++;
  state.phase = { name: "cheer" };
  step.emit({ type: "round", round: state.round });
  announce(state, step);
}

export function endPlayersTurn(state: State, step: RaidStep): void {
  const blows = comingBlows(state);
  for (const spot of SPOTS) {
    const pokemon = pokemonAt(state, spot);
    if (pokemon.status !== "cheered") continue;
    pokemon.status = "fit";
    pokemon.damage = 0;
    step.emit({ type: "revived", ...spot });
  }
  ageMarks(state, afterPlayersTurn);
  state.doubled = null;
  state.hits = [];
  state.bossDeck.discards.push(...state.played.splice(0));
  beginBossTurn(state, blows, step);
}

/** Gives the turn to a pair, or to the Boss after the last one. */
export function turnTo(state: State, pair: number, step: RaidStep): void {
  if (ending(state)) return;
  state.handed = 0;
  if (pair === PAIRS) endPlayersTurn(state, step);
  else state.phase = attackPhase(pair);
}

/** Plays on until somebody has something to decide, or the raid is over. */
export function proceed(state: State, step: RaidStep): void {
  while (!ending(state)) {
    const { phase } = state;
    if (phase.name === "cheer" && !nextToCheer(state)) {
      turnTo(state, 0, step);
    } else if (phase.name === "aim" && cheerTargets(state, phase.cheer).length === 0) {
      state.phase = { name: "cheer" };
    } else if (phase.name === "attack" && !canAct(at(state.pairs, phase.pair))) {
      turnTo(state, phase.pair + 1, step);
    } else if (phase.name === "boss" && !phase.done && !drawsByHand(state)) {
      playBossCard(state, step);
    } else if (phase.name === "boss" && phase.done && state.mode === "full") {
      // In light mode the turn waits, so that the last card's knock-out can be called.
      beginRound(state, step);
    } else {
      return;
    }
  }
}
