import type { Seat } from "#shared/engine/game.ts";
import { at } from "#shared/engine/list.ts";
import type { SquareId } from "../core/map.ts";
import { SHEETS } from "../core/sheets.ts";
import type { Hero, PawnId } from "./content/roles.ts";
import { type Token, WEAPONS } from "./content/tokens.ts";
import type { Carriage } from "./events.ts";
import type { Pawn, PublicState, ReturnStep } from "./shapes.ts";

export type Side = "dark" | "heroes";

export const isHero = (sheet: PawnId): sheet is Hero =>
  sheet === "harry" || sheet === "ron" || sheet === "hermione";

export const isDeathEater = (sheet: PawnId): boolean =>
  !isHero(sheet) && sheet !== "pettigrew" && sheet !== "voldemort";

export const sideOf = (sheet: PawnId): Side => (isHero(sheet) ? "heroes" : "dark");

/** Null for a spectator, and for a seat that has not chosen yet. */
export function sideAt({ roles }: PublicState, seat: Seat | null): Side | null {
  const role = seat === null ? undefined : roles[seat];
  return role ? sideOf(role) : null;
}

export function seatsOf({ roles }: PublicState, side: Side): Seat[] {
  return [...roles.keys()].filter((seat) => sideOf(at(roles, seat)) === side);
}

export function findPawn({ pawns }: PublicState, sheet: string): Pawn | undefined {
  return pawns.find((pawn) => pawn.sheet === sheet);
}

export function pawnOf(sight: PublicState, sheet: PawnId): Pawn {
  const pawn = findPawn(sight, sheet);
  if (!pawn) throw new RangeError(`${sheet} is not in play`);
  return pawn;
}

export const heroesOf = ({ pawns }: PublicState): Pawn[] =>
  pawns.filter(({ sheet }) => isHero(sheet));

export const hasReturned = ({ pawns }: PublicState): boolean => pawns[0]?.sheet === "voldemort";

export const isWeapon = (token: Token): boolean => WEAPONS.some((weapon) => weapon === token);
export const isArmed = ({ tokens }: Pawn): boolean => tokens.some(isWeapon);

export function newPawn(sheet: PawnId, seat: Seat, square: SquareId): Pawn {
  const supplies = isHero(sheet) ? 1 : 0;
  return {
    sheet,
    seat,
    square,
    life: SHEETS[sheet].life,
    backs: { spell: 0, potion: 0 },
    tokens: [],
    floo: supplies,
    portkey: supplies,
    back: null,
    pinned: false,
  };
}

/** Moves a pawn without walking: it meets nobody, and the square does nothing. */
export function carry(pawn: Pawn, to: SquareId, by: Carriage, step: ReturnStep): void {
  if (by !== "passage") pawn.back = by === "floo" || by === "portkey" ? pawn.square : null;
  pawn.square = to;
  pawn.pinned = false;
  step.emit({ type: "carried", pawn: pawn.sheet, to, by });
}

export function tellHealing({ sheet, life }: Pawn, amount: number, step: ReturnStep): void {
  if (amount > 0) step.emit({ type: "healed", pawn: sheet, amount, life });
}
