import type { Chance } from "#shared/engine/chance.ts";
import type { SquareId } from "../core/map.ts";
import { anyWalk, follow, strideOf, type Walk, walks } from "../core/movement.ts";
import { TOKENS_A_TURN } from "./content/limits.ts";
import type { PawnId } from "./content/roles.ts";
import type { Token } from "./content/tokens.ts";
import { verdictOf } from "./meeting.ts";
import { hasReturned, heroesOf, isArmed, isDeathEater, isHero, isWeapon, pawnOf } from "./pawns.ts";
import { ordersOf } from "./phase.ts";
import type { MoveOf, Order, Pawn, PublicState, Reason } from "./shapes.ts";
import { tokensFor } from "./tokens.ts";

export type WalkMove = MoveOf<"walk">;

const NEMESES: Partial<Record<PawnId, PawnId>> = { harry: "voldemort", voldemort: "harry" };

/** Every hero has left the start by the time of the return, so the corrected rules fight there. */
export const isSanctuary = ({ options }: PublicState, id: SquareId): boolean =>
  id === "start" && !options.corrected;

/** The pawns that a pawn must stop and fight: heroes and Death Eaters. */
export function enemiesOf(sight: PublicState, { sheet }: Pawn): Pawn[] {
  const opposed = isHero(sheet) ? isDeathEater : isDeathEater(sheet) ? isHero : null;
  return sight.pawns.filter((other) => opposed?.(other.sheet) && !isSanctuary(sight, other.square));
}

export function nemesisOf(sight: PublicState, { sheet }: Pawn): Pawn | null {
  const nemesis = NEMESES[sheet];
  return nemesis && hasReturned(sight) ? pawnOf(sight, nemesis) : null;
}

/** The square where Harry and Voldemort meet on this path. A token counts from where it is taken. */
export function meetingOn(
  sight: PublicState,
  pawn: Pawn,
  path: readonly SquareId[],
  take: readonly Token[],
): SquareId | null {
  const there = nemesisOf(sight, pawn)?.square;
  if (there === undefined || !path.includes(there)) return null;
  const before = path.slice(0, path.indexOf(there) + 1);
  const taken = take.filter((token) => before.includes(sight.lying[token] ?? ""));
  return verdictOf(sight, taken) ? there : null;
}

/** The tokens on a path that a pawn may pick up, in the order in which it finds them. */
export function foundOn(sight: PublicState, sheet: PawnId, path: readonly SquareId[]): Token[] {
  const { lying } = sight;
  return tokensFor(sheet)
    .filter((token) => lying[token] !== undefined && path.includes(lying[token]))
    .sort((one, other) => path.indexOf(lying[one] ?? "") - path.indexOf(lying[other] ?? ""));
}

/** What a pawn takes unless told otherwise. A hero leaves a second weapon for a friend. */
function usualHaul(sight: PublicState, pawn: Pawn, path: readonly SquareId[]): Token[] {
  const found = foundOn(sight, pawn.sheet, path);
  if (found.length === 0) return found;
  let armed = isArmed(pawn);
  const haul = found.filter((token) => {
    const spare = isWeapon(token) && armed && heroesOf(sight).length > 1;
    armed ||= isWeapon(token);
    return !spare;
  });
  return haul.slice(0, TOKENS_A_TURN - sight.picked);
}

function haulFault(sight: PublicState, { pawn, path, take }: WalkMove): Reason | null {
  if (take.length === 0) return null;
  if (!take.every((token) => tokensFor(pawn).includes(token))) return "other_side";
  const found = foundOn(sight, pawn, path).filter((token) => take.includes(token));
  if (found.length < take.length) return "not_on_the_way";
  return sight.picked + take.length > TOKENS_A_TURN ? "two_a_turn" : null;
}

export function walkFault(sight: PublicState, move: WalkMove): Reason | null {
  const order = ordersOf(sight).find(({ pawn }) => pawn === move.pawn);
  if (!order) return "wrong_pawn";
  const fault = haulFault(sight, move);
  if (fault) return fault;

  const pawn = pawnOf(sight, move.pawn);
  const enemies = enemiesOf(sight, pawn);
  const meeting = meetingOn(sight, pawn, move.path, move.take);
  const halts = [...enemies.map((enemy) => enemy.square), ...(meeting ? [meeting] : [])];
  const walk = follow(pawn.square, move.path, strideOf(pawn.sheet, order.dice), halts);
  if (typeof walk === "string") return walk;
  const foes = meeting ? [] : enemies.filter((enemy) => enemy.square === walk.end.id);
  const named = foes.length > 0 ? foes.some(({ sheet }) => sheet === move.foe) : move.foe === null;
  return named ? null : "wrong_target";
}

/** Every path that a pawn may take with its roll. */
function pathsOf(sight: PublicState, { pawn: sheet, dice }: Order): Walk[] {
  const pawn = pawnOf(sight, sheet);
  const stride = strideOf(sheet, dice);
  const halts = enemiesOf(sight, pawn).map((enemy) => enemy.square);
  const nemesis = nemesisOf(sight, pawn);
  if (!nemesis) return walks(pawn.square, stride, halts);
  const halted = walks(pawn.square, stride, [...halts, nemesis.square]);
  if (verdictOf(sight)) return halted;

  // They pass each other, except on a path that picks up a Hallow first.
  const meets = ({ path }: Walk): boolean =>
    meetingOn(sight, pawn, path, usualHaul(sight, pawn, path)) !== null;
  const passing = walks(pawn.square, stride, halts).filter((walk) => !meets(walk));
  return [...passing, ...halted.filter(meets)];
}

/** The moves along a path, with the usual haul: one for each foe at its end, or just one. */
function movesAlong(sight: PublicState, pawn: Pawn, { path, end }: Walk): WalkMove[] {
  const take = usualHaul(sight, pawn, path);
  const move: WalkMove = { type: "walk", pawn: pawn.sheet, path: [...path], take, foe: null };
  const foes = enemiesOf(sight, pawn).filter((enemy) => enemy.square === end.id);
  return foes.length === 0 || meetingOn(sight, pawn, path, take)
    ? [move]
    : foes.map(({ sheet }) => ({ ...move, foe: sheet }));
}

export const endOf = ({ path }: WalkMove): SquareId => path.at(-1) ?? "start";

/** One move for each end, haul and foe, by the shortest path. Any other legal path is accepted. */
export function routes(sight: PublicState, order: Order): WalkMove[] {
  const pawn = pawnOf(sight, order.pawn);
  const shortest = new Map<string, WalkMove>();
  for (const walk of pathsOf(sight, order)) {
    for (const move of movesAlong(sight, pawn, walk)) {
      const isPlain = move.foe === null && move.take.length === 0;
      const key = isPlain ? walk.end.id : `${walk.end.id} ${move.foe} ${move.take.toSorted()}`;
      const known = shortest.get(key);
      if (!known || known.path.length > move.path.length) shortest.set(key, move);
    }
  }
  return [...shortest.values()];
}

/** One legal move at random, found without listing them all. */
export function anyRoute(sight: PublicState, order: Order, chance: Chance): WalkMove {
  const pawn = pawnOf(sight, order.pawn);
  const halts = enemiesOf(sight, pawn).map((enemy) => enemy.square);
  const walk = anyWalk(pawn.square, strideOf(pawn.sheet, order.dice), halts, chance);
  const move = chance.pick(movesAlong(sight, pawn, walk));
  return meetingOn(sight, pawn, move.path, move.take) ? chance.pick(routes(sight, order)) : move;
}
