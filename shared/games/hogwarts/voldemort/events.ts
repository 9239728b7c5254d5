import type { Seat } from "#shared/engine/game.ts";
import type { Blow } from "../core/combat.ts";
import type { MagicDeck, MagicId } from "../core/content/magic.ts";
import type { SquareId } from "../core/map.ts";
import type { PawnId, Role } from "./content/roles.ts";
import type { Hallow, Horcrux, Token } from "./content/tokens.ts";
import type { EndReason, Order } from "./shapes.ts";
import type { Way } from "./way.ts";

export type Carriage =
  "floo" | "portkey" | "passage" | "back" | "spell" | "defeat" | "ritual" | "summons";

export type Event =
  | { type: "chose"; seat: Seat; role: Role }
  | { type: "rolled"; orders: Order[] }
  /** `path` holds the squares entered, in order. Only records made under rules 1 lack it. */
  | { type: "walked"; pawn: PawnId; from: SquareId; path?: SquareId[]; way: Way }
  | { type: "carried"; pawn: PawnId; to: SquareId; by: Carriage }
  | { type: "took"; pawn: PawnId; token: Token }
  /** The other side is not told the card. */
  | { type: "drew"; pawn: PawnId; deck: MagicDeck; card: MagicId | null }
  | { type: "gave"; pawn: PawnId; to: PawnId; gift: Token | MagicId | null }
  | { type: "healed"; pawn: PawnId; amount: number; life: number }
  | { type: "cast"; pawn: PawnId; card: MagicId }
  | { type: "forgot"; pawn: PawnId; card: MagicId }
  /** The hero's die, then the dark side's. */
  | { type: "struck"; pawn: PawnId; horcrux: Horcrux; dice: [number, number]; destroyed: boolean }
  | { type: "countdown"; to: "return" | "meeting" }
  | { type: "returned"; by: "ritual" | "countdown" }
  | { type: "posted"; towers: SquareId[] }
  | { type: "hid"; hallow: Hallow; square: SquareId }
  | { type: "fightStarted"; pawns: [PawnId, PawnId] }
  /** If it `waits` for an answer, any dodge dice come afterwards, in `dodged`. */
  | ({ type: "attacked"; pawn: PawnId; target: PawnId; waits: boolean } & Blow)
  /** The attack that waited goes on: `dodges` is empty for a card, or behind a shield. */
  | { type: "dodged"; pawn: PawnId; dodges: number[] }
  | { type: "hurt"; pawn: PawnId; lost: number; life: number; shielded: boolean }
  | { type: "fell"; pawn: PawnId; to: PawnId }
  | { type: "met"; verdict: EndReason }
  /** `against` is Voldemort's die when this one is Harry's. */
  | { type: "dueled"; die: number; against: number | null };
