import type { Deck } from "#shared/engine/deck.ts";
import type { Outcome, Seat, Step } from "#shared/engine/game.ts";
import type { Rule as MoveRule } from "#shared/engine/rule.ts";
import type { Blow, CardFault, Stance } from "../core/combat.ts";
import type { MagicId } from "../core/content/magic.ts";
import type { ObjectId } from "../core/content/objects.ts";
import type { HeldDeck } from "../core/content/places.ts";
import type { SquareId } from "../core/map.ts";
import type { Misstep } from "../core/movement.ts";
import type { DeathEaterId, PupilId } from "../core/sheets.ts";
import type { QuidditchCard } from "../quidditch/content/cards.ts";
import type { Match, MatchReason } from "../quidditch/match.ts";
import type { BookId } from "./content/books.ts";
import type { DuelId } from "./content/foes.ts";
import type { ActionId, EventId } from "./content/fortunes.ts";
import type { MissionNumber } from "./content/missions.ts";
import type { Event } from "./events.ts";
import type { Move } from "./move.ts";
import type { Options } from "./options.ts";

export type CardId = MagicId | BookId;

export interface Pupil {
  sheet: PupilId;
  square: SquareId;
  life: number;
  objects: ObjectId[];
  floo: number;
  portkey: number;
  /** The backs of the cards in hand, which anyone can count. */
  backs: Record<HeldDeck, number>;
  /** During a trip by Floo powder, Portkey or Buckbeak: the square to come back to. */
  back: SquareId | null;
  /** Waiting for the rest of the team at a mission's place. */
  waiting: boolean;
  /** Whether the pawn has ever left the start square. */
  setOut: boolean;
}

/** Outside team games, each seat is a team of one. See `teamOf`. */
export interface Team {
  points: number;
  done: MissionNumber[];
  /** Quidditch matches played, won or not. */
  matches: number;
}

export interface Guard {
  /** Where a rival picks the Death Eater, this is only one of the sheets that are left. */
  sheet: DeathEaterId;
  square: SquareId;
}

export interface Corner extends Stance {
  seat: Seat;
}

export type Opponent =
  /** `laid` holds the cards that the mission required: they may be played beyond the limit. */
  | { kind: "mission"; mission: MissionNumber; life: number; laid: MagicId[] }
  | { kind: "duel"; card: DuelId; life: number }
  /** `runner` is null when the game runs him. */
  | { kind: "death-eater"; sheet: DeathEaterId; life: number; stance: Stance; runner: Seat | null }
  /** Two players: the attacker is in the first corner. A clash is the first-cycle fight. */
  | { kind: "pupil" }
  | { kind: "clash" };

/** A Combat or Duel card's ability. */
export interface Strike {
  /** As it is revealed, or before or after an attack. */
  when: "opening" | "before" | "after";
  damage: number;
  /** The attack card that is to follow a strike that comes before, or null. */
  card: MagicId | null;
}

export interface Fight {
  foe: Opponent;
  /** The pupils who are still standing. */
  corners: Corner[];
  /** The corner that attacks next. Past the last one, the Death Eater does. */
  go: number;
  /** An attack that waits for an answer. Meanwhile `go` is its target. */
  incoming?: Blow | Strike;
}

export type Phase =
  /** The next seat with no pupil chooses one. */
  | { type: "choose" }
  /** The last seat places the Death Eaters. */
  | { type: "post" }
  | { type: "start" }
  | { type: "walk"; dice: [number, number] }
  /** Under the Cloak. */
  | { type: "flee"; seat: Seat }
  /** Several rivals are on the square. */
  | { type: "meet" }
  /** This seat picks the Death Eater whom the pupil has run into. */
  | { type: "pick"; seat: Seat }
  /** The square offers something. `crossed`: the Ministry's passage has been taken. */
  | { type: "place"; crossed?: true }
  | { type: "barter"; with: Seat; give: ObjectId; get: ObjectId }
  | { type: "fight"; fight: Fight }
  /** `second`: one has been taken, and another of the same sort is due. */
  | { type: "spoils"; winner: Seat; loser: Seat; second: "object" | "card" | null }
  /** Cards to discard after a lost duel. */
  | { type: "forfeit"; left: number }
  /** The first of the spent objects goes back on the map. */
  | { type: "put" }
  /** The seat whose turn it is plays side 0. `rival` is null when the game plays the other. */
  | { type: "match"; match: Match; rival: Seat | null }
  | { type: "over"; outcome: Outcome };

export interface PublicState {
  options: Options;
  seats: number;
  round: number;
  /** Someone has done enough, and the year ends with this round. */
  lastRound: boolean;
  turn: Seat;
  /** The Time-Turner has been used: this seat plays another turn. */
  again: boolean;
  /** Objects picked up this turn. */
  picked: number;
  phase: Phase;
  /** By seat. Shorter than `seats` while pupils are being chosen. */
  pupils: Pupil[];
  teams: Team[];
  /** The objects on each square that has a rosette. */
  lying: Record<SquareId, ObjectId[]>;
  /** Used objects, which their users put back as the turn ends. */
  spent: { object: ObjectId; seat: Seat }[];
  deathEaters: Guard[];
  /** Two seats ignore each other up to the end of round `until`. */
  truces: { seats: [Seat, Seat]; until: number }[];
}

/** What a state and a view have in common. In a view, the lists that it may not see are empty. */
export interface Known extends PublicState {
  /** By seat. */
  hands: CardId[][];
  /** By team. */
  missions: MissionNumber[][];
  /** The cards of the Death Eater who is being fought. */
  foeHand: MagicId[];
  /** By side of the match that is being played. */
  matchHands: [QuidditchCard[], QuidditchCard[]];
}

export interface Decks extends Record<HeldDeck, Deck<CardId>> {
  action: Deck<ActionId>;
  event: Deck<EventId>;
  duel: Deck<DuelId>;
  mission: Deck<MissionNumber>;
  quidditch: QuidditchCard[];
}

export interface State extends Known {
  decks: Decks;
}

export interface View extends Known {
  you: Seat | null;
  /** By team. */
  missionCounts: number[];
  matchCounts: [number, number];
}

export type Reason =
  | Misstep
  | CardFault
  | MatchReason
  | "not_now"
  | "pupil_taken"
  | "not_a_free_tower"
  | "not_in_hand"
  | "not_held"
  | "not_there"
  | "two_objects_a_turn"
  | "six_objects"
  | "needless_swap"
  | "no_token"
  | "wrong_square"
  | "wrong_target"
  | "not_your_mission"
  | "objects_missing"
  | "cards_missing"
  | "team_missing"
  | "nobody_to_wait_for"
  | "needed_for_mission"
  | "immune"
  | "answer_first"
  | "no_such_death_eater"
  | "nothing_to_take"
  | "must_choose";

export type YearStep = Step<Event>;

export type Rule<Type extends Move["type"]> = MoveRule<Year, Known, Type>;

export type MoveOf<Type extends Move["type"]> = Extract<Move, { type: Type }>;

export interface Year {
  options: Options;
  state: State;
  view: View;
  move: Move;
  event: Event;
  reason: Reason;
}
