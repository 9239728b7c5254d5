import type { Outcome, Seat } from "#shared/engine/game.ts";
import type { MagicId } from "../core/content/magic.ts";
import type { ObjectId } from "../core/content/objects.ts";
import type { HeldDeck } from "../core/content/places.ts";
import type { SquareId } from "../core/map.ts";
import type { DeathEaterId, PupilId } from "../core/sheets.ts";
import type { MatchEvent } from "../quidditch/events.ts";
import type { BookId } from "./content/books.ts";
import type { ActionId, EventId, Token } from "./content/fortunes.ts";
import type { MissionNumber } from "./content/missions.ts";
import type { CardId, Fight, MoveOf, Opponent, Phase } from "./shapes.ts";

export type Conveyance = MoveOf<"travel">["by"] | "spell" | "event" | "return" | "defeat";
export type Merit =
  "mission" | "exam" | "death-eater" | "quidditch" | "action" | "event" | "head-start";

/** `life` and `points` are always the new total. In a fight, a null seat is the foe. */
export type Event =
  | MatchEvent
  | { type: "chose"; seat: Seat; sheet: PupilId }
  | { type: "posted"; sheet: DeathEaterId; square: SquareId }
  /** `mission` is null for other teams. */
  | { type: "assigned"; team: number; mission: MissionNumber | null }
  | { type: "round"; round: number }
  /** This team has done enough, and the year ends with the round. */
  | { type: "lastRound"; team: number }
  | { type: "turn"; seat: Seat }
  /** The move ends on a question that no other event announces. */
  | { type: "asked"; phase: Phase }
  | { type: "rolled"; seat: Seat; dice: [number, number] }
  | { type: "walked"; seat: Seat; from: SquareId; path: SquareId[] }
  | { type: "moved"; seat: Seat; to: SquareId; by: Conveyance }
  | { type: "took"; seat: Seat; object: ObjectId }
  | { type: "put"; seat: Seat; object: ObjectId; square: SquareId }
  | { type: "used"; seat: Seat; object: ObjectId }
  /** A seat's own team sees the cards, and everyone else their backs. */
  | { type: "drew"; seat: Seat; cards: CardId[] }
  | { type: "drew"; seat: Seat; backs: HeldDeck[] }
  | { type: "discarded"; seat: Seat; cards: CardId[] }
  /** Any card but an attack. `target` is the rival that it aims at. */
  | { type: "cast"; seat: Seat | null; card: MagicId; target?: Seat }
  | { type: "life"; seat: Seat | null; amount: number; life: number }
  | { type: "token"; seat: Seat; token: Token }
  | { type: "scored"; team: number; amount: number; points: number; for: Merit }
  | { type: "exam"; seat: Seat; book: BookId }
  | { type: "action"; seat: Seat; card: ActionId }
  | { type: "event"; seat: Seat; card: EventId }
  | { type: "offered"; seat: Seat; to: Seat; give: ObjectId; get: ObjectId }
  | { type: "answered"; seat: Seat; accept: boolean }
  | { type: "waited"; seat: Seat }
  | { type: "challenged"; seat: Seat; rival: Seat | null }
  | { type: "picked"; seat: Seat; sheet: DeathEaterId }
  /** For a mission, `laidBy` says whose hand each of its laid cards came from. */
  | { type: "fightStarted"; foe: Opponent; seats: Seat[]; laidBy?: Seat[] }
  /** One first-cycle roll, the attacker's die first. `loser` is null on a tie. */
  | { type: "clashed"; dice: [number, number]; loser: Seat | null }
  | { type: "attacked"; seat: Seat | null; dice: number[]; dodges?: number[]; damage: number }
  | { type: "attacked"; seat: Seat | null; card: MagicId; damage: number }
  /** The attack waits for this target's answer. */
  | { type: "threatened"; seat: Seat | null; incoming: NonNullable<Fight["incoming"]> }
  /** What an attack or a recoil really cost, or (`struck`) the ability of a Combat or Duel card. */
  | { type: "hurt" | "struck"; seat: Seat | null; lost: number; life: number }
  /** A shield cancels either. */
  | { type: "blocked"; seat: Seat | null }
  | { type: "fell"; seat: Seat }
  | { type: "fled"; seat: Seat }
  /** `winners` is empty when the foe wins, or when someone flees. */
  | { type: "fightEnded"; winners: Seat[] }
  /** `card` is known to both teams only. */
  | { type: "stole"; seat: Seat; from: Seat; loot: MoveOf<"steal">["loot"]; card?: CardId }
  | { type: "gave"; seat: Seat; to: Seat; object: ObjectId }
  | { type: "accomplished"; team: number; mission: MissionNumber }
  | ({ type: "ended" } & Outcome);
