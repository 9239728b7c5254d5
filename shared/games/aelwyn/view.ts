import type { Chance } from "#shared/engine/chance.ts";
import type { Seat } from "#shared/engine/game.ts";
import { copyState } from "#shared/engine/json.ts";
import { heroOf } from "./party.ts";
import { pileOf, strangers } from "./possession.ts";
import type { State, View } from "./shapes.ts";

export function view(state: State, you: Seat | null): View {
  const known = state.exposed || (state.possessed && heroOf(state, state.possessed).seat === you);
  return {
    options: state.options,
    seats: state.seats,
    round: state.round,
    phase: state.phase,
    heroes: state.heroes,
    first: state.first,
    waiting: state.waiting,
    rolled: state.rolled,
    wave: state.wave,
    attack: state.attack,
    shot: state.shot,
    shield: state.shield,
    white: state.white,
    black: state.black,
    cracks: state.cracks,
    drawn: state.drawn,
    spells: state.spells,
    omen: state.omen,
    exposed: state.exposed,
    chronicle: state.chronicle,
    you,
    possessed: known ? state.possessed : null,
  };
}

export function imagine(view: View, chance: Chance): State {
  const { you: _you, ...seen } = view;
  const state = copyState(seen);
  const unknown = strangers(view);
  if (unknown.length > 0)
    state.possessed ??= unknown[chance.below(pileOf(view).plaques)]?.id ?? null;
  return state;
}
