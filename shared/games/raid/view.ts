import type { Chance } from "#shared/engine/chance.ts";
import { unseen } from "#shared/engine/deck.ts";
import type { Seat } from "#shared/engine/game.ts";
import { copy } from "#shared/engine/json.ts";
import { BOSS_DECK, CHEERS } from "./content/decks.ts";
import type { Options } from "./options.ts";
import type { Position, State, View } from "./shapes.ts";

/** Everyone sees the same, the Boss's seat too: only the order of the two piles is hidden. */
export function view(state: State, you: Seat | null): View {
  return {
    options: state.options,
    players: state.players,
    you,
    mode: state.mode,
    level: state.level,
    round: state.round,
    phase: state.phase,
    boss: state.boss,
    intent: state.intent,
    knockOuts: state.knockOuts,
    pairs: state.pairs,
    dealt: state.dealt,
    hits: state.hits,
    handed: state.handed,
    played: state.played,
    cheers: state.cheers,
    doubled: state.doubled,
    flips: state.flips,
    bossDiscards: state.bossDeck.discards,
    cheerDiscards: state.cheerDeck.discards,
  };
}

/** The `from` of a new table that goes on from this view. */
export function positionOf(seen: View): Position {
  const { options: _options, players: _players, you: _you, ...position } = seen;
  return position;
}

/** A state at this position, with the cards that are not in sight shuffled into the piles. */
export function stateAt(
  position: Position,
  options: Options,
  players: number,
  chance: Chance,
): State {
  const { bossDiscards, cheerDiscards, ...fight } = copy(position);
  const bossPile = chance.shuffle(unseen(BOSS_DECK, [...bossDiscards, ...fight.played]));
  const cheerPile = chance.shuffle(unseen(CHEERS, [...cheerDiscards, ...fight.cheers]));
  return {
    options,
    players,
    ...fight,
    bossDeck: { pile: bossPile, discards: bossDiscards },
    cheerDeck: { pile: cheerPile, discards: cheerDiscards },
  };
}

export function imagine(seen: View, chance: Chance): State {
  return stateAt(positionOf(seen), seen.options, seen.players, chance);
}
