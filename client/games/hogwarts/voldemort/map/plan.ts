import { useEffect, useMemo, useRef } from "preact/hooks";
import { useDraft } from "#client/tabletop/draft.ts";
import type { BoardProps } from "#client/tabletop/game-client.ts";
import { at, best } from "#shared/engine/list.ts";
import type { SquareId } from "#shared/games/hogwarts/core/map.ts";
import { DEATH_EATER_IDS } from "#shared/games/hogwarts/core/sheets.ts";
import { bestHidingPlace, bestTowers } from "#shared/games/hogwarts/voldemort/bot/placing.ts";
import { bestRoute } from "#shared/games/hogwarts/voldemort/bot/route.ts";
import type { PawnId } from "#shared/games/hogwarts/voldemort/content/roles.ts";
import { faultOf } from "#shared/games/hogwarts/voldemort/moves.ts";
import { pawnOf } from "#shared/games/hogwarts/voldemort/pawns.ts";
import { ordersOf, turnOf } from "#shared/games/hogwarts/voldemort/phase.ts";
import { freeTowers } from "#shared/games/hogwarts/voldemort/rebirth.ts";
import {
  endOf,
  foundOn,
  meetingOn,
  type WalkMove,
} from "#shared/games/hogwarts/voldemort/routes.ts";
import type { MoveOf, Return, View } from "#shared/games/hogwarts/voldemort/shapes.ts";

export type MapMove = MoveOf<"walk" | "post" | "hide">;

/** A move that is being put together on the map. */
export interface Plan {
  /** The pawn that is being moved or posted. */
  pawn: PawnId | null;
  /** Those that are still to be. */
  idle: readonly PawnId[];
  lit: SquareId[];
  chosen: SquareId | null;
  move: MapMove | null;
  /** The walks that end on the chosen square. */
  ways: WalkMove[];
  /** What is proposed for each of Voldemort's pawns that is still to move. */
  offers: WalkMove[];
  /** Previews a square. A second time, it plays the move. */
  pick(square: SquareId): void;
  /** Goes there at once, unless there is something to weigh first. */
  drop(square: SquareId): void;
  revise(move: MapMove): void;
  select(pawn: PawnId): void;
  /** Plays the offers one after another, until one of them leads to another decision. */
  acceptAll(): void;
}

/** What the player has changed in this turn. */
interface Draft {
  pawn?: PawnId;
  /** The latest first. One counts for as long as it can be played. */
  moves: MapMove[];
}

function offersFor(view: View, walks: WalkMove[]): WalkMove[] {
  if (turnOf(view) !== "voldemort" || walks.length === 0) return [];
  return ordersOf(view).map((order) => bestRoute(view, order));
}

function isUneventful(view: View, { pawn, path, take, foe }: WalkMove): boolean {
  const meets = foe || meetingOn(view, pawnOf(view, pawn), path, take);
  return !meets && foundOn(view, pawn, path).length === 0;
}

function placing({ view, moves }: BoardProps<Return>): MapMove | null {
  const { phase } = view;
  if (moves.length === 0) return null;
  if (phase.type === "post") return { type: "post", towers: bestTowers(view) };
  if (phase.type !== "hide") return null;
  const hides = moves.filter((move) => move.type === "hide");
  const square = bestHidingPlace(view, phase.hallow);
  return hides.find((move) => move.square === square) ?? at(hides, 0);
}

export function usePlan(board: BoardProps<Return>): Plan {
  const { view, moves, play } = board;
  const { phase } = view;
  const ready = moves.length > 0;
  const turn = `${view.round} ${turnOf(view)} ${phase.type === "hide" && phase.hallow}`;
  const [draft, keep] = useDraft<Draft>({ moves: [] }, [turn]);
  const revised = ready ? draft.moves.filter((move) => !faultOf(view, move)) : [];
  const revisedFor = (sheet: PawnId | null): WalkMove | undefined =>
    revised.filter((move) => move.type === "walk").find((move) => move.pawn === sheet);

  const decision = `${turn} ${phase.type} ${ordersOf(view).length} ${ready}`;
  const walks = moves.filter((move) => move.type === "walk");
  const proposals = useMemo(() => offersFor(view, walks), [decision]);
  const offers = proposals.map((offer) => revisedFor(offer.pawn) ?? offer);

  const accepting = useRef(false);
  const acceptAll = (): void => {
    accepting.current = offers.length > 1;
    if (offers[0]) play(offers[0]);
  };
  useEffect(() => {
    if (accepting.current && ready) acceptAll();
  }, [decision]);

  const posting = phase.type === "post" && ready;
  const idle: readonly PawnId[] = posting ? DEATH_EATER_IDS : walks.map((walk) => walk.pawn);
  const pawn = idle.find((sheet) => sheet === draft.pawn) ?? idle[0] ?? null;
  const rank = pawn ? idle.indexOf(pawn) : 0;
  const own = walks.filter((walk) => walk.pawn === pawn);
  const move =
    walks.length > 0
      ? (revisedFor(pawn) ?? offers.find((offer) => offer.pawn === pawn) ?? null)
      : (revised[0] ?? placing(board));
  const squareOf = (each: MapMove): SquareId =>
    each.type === "walk" ? endOf(each) : each.type === "hide" ? each.square : at(each.towers, rank);
  const choices = [...own, ...moves.filter((each) => each.type === "hide")];
  const chosen = move && squareOf(move);
  const revise = (latest: MapMove): void =>
    keep({ ...draft, moves: [latest, ...revised.filter((other) => other !== move)] });

  const endingOn = (square: SquareId): MapMove[] =>
    choices.filter((each) => squareOf(each) === square);
  const preview = (square: SquareId): void => {
    if (move?.type === "post") {
      // A Death Eater sent to a tower that is taken changes places with its guard.
      const towers = move.towers.map((tower) => (tower === square ? squareOf(move) : tower));
      revise({ ...move, towers: towers.with(rank, square) });
    } else revise(best(endingOn(square), (each) => (each.type === "walk" ? each.take.length : 0)));
  };
  const pick = (square: SquareId): void => {
    if (square !== chosen) preview(square);
    else if (move && move.type !== "post" && !faultOf(view, move)) play(move);
  };
  const drop = (square: SquareId): void => {
    const [only, other] = endingOn(square);
    const isPlain = only?.type === "walk" && !other && isUneventful(view, only);
    if (isPlain) play(only);
    else preview(square);
  };

  return {
    pawn,
    idle,
    lit: posting ? freeTowers(view) : [...new Set(choices.map(squareOf))],
    chosen,
    move,
    ways: own.filter((walk) => endOf(walk) === chosen),
    offers,
    pick,
    drop,
    revise,
    select: (sheet) => keep({ ...draft, pawn: sheet }),
    acceptAll,
  };
}
