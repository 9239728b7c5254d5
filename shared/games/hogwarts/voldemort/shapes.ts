import type { Deck } from "#shared/engine/deck.ts";
import type { Outcome, Seat, Step } from "#shared/engine/game.ts";
import type { Rule as MoveRule } from "#shared/engine/rule.ts";
import type { Blow, CardFault, Stance } from "../core/combat.ts";
import type { MagicDeck, MagicId } from "../core/content/magic.ts";
import type { SquareId } from "../core/map.ts";
import type { Misstep } from "../core/movement.ts";
import type { PawnId, Role } from "./content/roles.ts";
import type { Hallow, Horcrux, Token } from "./content/tokens.ts";
import type { Event } from "./events.ts";
import type { Move } from "./move.ts";
import type { Options } from "./options.ts";

export interface Pawn {
  sheet: PawnId;
  seat: Seat;
  square: SquareId;
  life: number;
  /** How many cards it holds. */
  backs: Record<MagicDeck, number>;
  tokens: Token[];
  floo: number;
  portkey: number;
  /** The square that it left for the second annex. */
  back: SquareId | null;
  /** Whether it failed against the Horcrux on its square, and so must stay and try again. */
  pinned: boolean;
}

/** A pawn that has rolled and is still to move. */
export interface Order {
  pawn: PawnId;
  dice: number[];
}

export interface Fight {
  /** The pawn that arrived, then the one that it met. */
  pawns: [PawnId, PawnId];
  stances: [Stance, Stance];
  /** Which of the two attacks now, or answers. */
  go: number;
  /** The other's attack, while it waits for an answer. */
  incoming?: Blow;
}

/** `orders` are those of this turn that are still to be moved. */
export type Phase =
  | { type: "choose" }
  /** `pawn` is the hero whose turn it is or, on the dark side's turn, Pettigrew or Voldemort. */
  | { type: "start"; pawn: PawnId }
  | { type: "walk"; pawn: PawnId; orders: Order[] }
  /** A pawn has stopped where it has something to decide. */
  | { type: "place"; pawn: PawnId; orders: Order[] }
  | { type: "fight"; fight: Fight; orders: Order[] }
  | { type: "post" }
  | { type: "hide"; hallow: Hallow }
  /** The last roll. Voldemort rolls first. */
  | { type: "final"; darkDie: number | null }
  | { type: "over"; outcome: Outcome };

/** How a meeting of Harry and Voldemort is settled. */
export type EndReason = "no_wand" | "no_stone" | "horcruxes_left" | "final_roll";

/** What everyone sees. */
export interface PublicState {
  options: Options;
  seats: number;
  /** By seat, as far as they are chosen. */
  roles: Role[];
  round: number;
  phase: Phase;
  /** Pettigrew or Voldemort, the heroes in their order of play, then the Death Eaters. */
  pawns: Pawn[];
  /** How many tokens have been picked up this turn. */
  picked: number;
  lying: Partial<Record<Token, SquareId>>;
  /** Off the board: the Hallows before the return, and the ritual's tokens after it. */
  aside: Token[];
  /** Those not yet destroyed. */
  horcruxes: Horcrux[];
  /** The last round before Voldemort returns anyway or, once he has, before he meets Harry. */
  deadline: number | null;
}

export interface Known extends PublicState {
  /** In a view, only the hands of the viewer's side. */
  hands: Partial<Record<PawnId, MagicId[]>>;
}

export interface State extends Known {
  decks: Record<MagicDeck, Deck<MagicId>>;
}

export interface View extends Known {
  you: Seat | null;
}

export type Reason =
  | Misstep
  | CardFault
  | "not_now"
  | "role_taken"
  | "role_needed"
  | "wrong_pawn"
  | "wrong_square"
  | "wrong_target"
  | "other_side"
  | "not_on_the_way"
  | "two_a_turn"
  | "not_held"
  | "no_weapon"
  | "no_floo"
  | "last_floo"
  | "no_portkey"
  | "answer_first"
  | "pinned"
  | "keeps_stone";

export type ReturnStep = Step<Event>;
export type MoveOf<Type extends Move["type"]> = Extract<Move, { type: Type }>;

export type Rule<Type extends Move["type"]> = MoveRule<Return, Known, Type>;

export interface Return {
  options: Options;
  state: State;
  view: View;
  move: Move;
  event: Event;
  reason: Reason;
}
