import type { Deck } from "#shared/engine/deck.ts";
import type { Seat, Step } from "#shared/engine/game.ts";
import type { CardRef } from "./content/cards.ts";
import type { Cheer } from "./content/decks.ts";
import type { Ploy } from "./content/ploys.ts";
import type { Once } from "./effects/card.ts";
import type { Mark } from "./effects/marks.ts";
import type { Event } from "./events.ts";
import type { Move } from "./move.ts";
import type { BossLevel, Mode, Options } from "./options.ts";

export interface Pokemon {
  /** Null in light mode. */
  card: CardRef | null;
  damage: number;
  /** `down` has yet to cheer; `cheered` comes back when the players' turn ends. */
  status: "fit" | "down" | "cheered";
}

export interface Pair {
  /** Two, which keep their slots all game; none until they are picked. */
  pokemon: Pokemon[];
  /** The slot of the Active Pokémon. */
  active: number;
  marks: Mark[];
  spent: Once[];
}

/** One of the eight Pokémon. */
export interface Spot {
  pair: number;
  slot: number;
}

export interface AttackPhase {
  name: "attack";
  pair: number;
  retreated: boolean;
  /** The Active Pokémon came from the Bench this turn, by a retreat or an ability. */
  cameIn: boolean;
  /** The abilities used this turn, by `abilityKey`. */
  used: number[];
}

export type Phase =
  | { name: "pick" }
  /** The team is too weak: its weakest pair may pick again, or insist. */
  | { name: "warning"; pair: number }
  | { name: "cheer" }
  /** The pair that drew this cheer says who gets it. */
  | { name: "aim"; pair: number; cheer: "double" | "healOne" }
  | AttackPhase
  | { name: "boss"; done: boolean };

/** What the Boss has announced, under the house rule `ploys`. */
export interface Intent {
  now: Ploy;
  next: Ploy;
  /** The damage that a wind-up still needs: 0 once it is broken, and null for any other ploy. */
  toBreak: number | null;
}

/** All that is in sight, the two decks aside. */
export interface Fight {
  mode: Mode;
  level: BossLevel;
  /** 0 while the teams are picked. */
  round: number;
  phase: Phase;
  boss: { hp: number; damage: number; marks: Mark[] };
  /** Null before the fight, and for a Boss with no ploys. */
  intent: Intent | null;
  knockOuts: number;
  pairs: Pair[];
  /** Each pair's damage to the Boss so far. */
  dealt: number[];
  /** In light mode, the figures typed in this players' turn, before cheers. */
  hits: { pair: number; damage: number }[];
  /** In light mode, how many seats have handed the open decision on. */
  handed: number;
  /** The Boss's cards on the mat, which stay there until its next turn. */
  played: string[];
  /** This round's cheers. */
  cheers: Cheer[];
  /** The pair whose damage is doubled this turn. */
  doubled: number | null;
  /** The free coins flipped since the last other move: true for heads. */
  flips: boolean[];
}

export interface PublicState extends Fight {
  readonly options: Options;
  /** How many seats share the four pairs. The Boss's seat, if there is one, comes after them. */
  players: number;
}

export interface State extends PublicState {
  bossDeck: Deck<string>;
  cheerDeck: Deck<Cheer>;
}

/** What a table needs to go on from. The piles are whatever is neither played nor discarded. */
export interface Position extends Fight {
  bossDiscards: string[];
  cheerDiscards: Cheer[];
}

export interface View extends PublicState, Position {
  you: Seat | null;
}

export type Reason =
  | "not_now"
  | "not_your_pair"
  | "already_picked"
  | "not_won"
  | "creature_taken"
  | "already_retreated"
  | "bench_down"
  | "no_such_action"
  | "resting"
  | "once_a_game"
  | "once_a_turn"
  | "wrong_place"
  | "needs_result"
  | "takes_no_result"
  | "no_choice"
  | "must_attack"
  | "bad_target"
  | "already_down"
  | "doubled_apart"
  | "markers_in_play";

export type RaidStep = Step<Event>;

export interface Raid {
  options: Options;
  state: State;
  view: View;
  move: Move;
  event: Event;
  reason: Reason;
}
