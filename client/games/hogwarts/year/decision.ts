import { useMemo } from "preact/hooks";
import { useDraft } from "#client/tabletop/draft.ts";
import type { BoardProps } from "#client/tabletop/game-client.ts";
import { at } from "#shared/engine/list.ts";
import type { ObjectId } from "#shared/games/hogwarts/core/content/objects.ts";
import type { SquareId } from "#shared/games/hogwarts/core/map.ts";
import type { MissionNumber } from "#shared/games/hogwarts/year/content/missions.ts";
import type { Move } from "#shared/games/hogwarts/year/move.ts";
import type { Haul } from "#shared/games/hogwarts/year/objects.ts";
import type { Year } from "#shared/games/hogwarts/year/shapes.ts";
import {
  type Destination,
  destinationsOf,
  hasHaul,
  type Intent,
  isFor,
} from "./map/destinations.ts";
import { purposesOf } from "./map/purposes.ts";

interface Draft {
  intent: Intent | null;
  /** An index among the destinations. */
  chosen: number | null;
  /** What the player changed of the objects to pick up. */
  haul: Haul | null;
}

const BLANK: Draft = { intent: null, chosen: null, haul: null };

/** The move that the player is putting together. */
export interface Decision {
  intent: Intent | null;
  destinations: Destination[];
  /** The squares among them that serve a mission, and which. */
  purposes: Map<SquareId, MissionNumber>;
  chosen: Destination | null;
  /** The chosen destination's move, with the player's own haul. */
  move: Move | null;
  /** Begins something, which is played at once if it has only one target. Null gives up. */
  begin(intent: Intent | null): void;
  /** Previews a square. A second time, it goes there. */
  pick(square: SquareId): void;
  /** Goes there at once, unless there is a fight or an object to weigh first. */
  drop(square: SquareId): void;
  choose(destination: Destination): void;
  toggle(list: keyof Haul, object: ObjectId): void;
}

export function useDecision({ view, you, moves, play }: BoardProps<Year>): Decision {
  const about = useMemo(
    () => JSON.stringify([view.round, view.turn, view.spent, moves]),
    [view, moves],
  );
  const [{ intent, haul, ...draft }, keep] = useDraft(BLANK, [about]);
  const destinations = useMemo(() => destinationsOf(view, moves, intent), [about, intent]);
  const purposes = useMemo(() => purposesOf(view, you ?? 0, destinations), [destinations]);

  const ready = destinations.length === 1 || moves[0]?.type === "put";
  const index = draft.chosen ?? (ready ? 0 : null);
  const chosen = (index === null ? null : destinations[index]) ?? null;
  const move = chosen && (hasHaul(chosen.move) ? { ...chosen.move, ...haul } : chosen.move);
  const choose = (destination: Destination): void =>
    keep({ ...BLANK, intent, chosen: destinations.indexOf(destination) });

  return {
    intent,
    destinations,
    purposes,
    chosen,
    move,
    choose,
    begin(next) {
      const fitting = next ? moves.filter((each) => isFor(next, each)) : [];
      const isPlain = fitting.length === 1 && next?.type !== "offer" && next?.type !== "travel";
      if (isPlain) play(at(fitting, 0));
      else keep({ ...BLANK, intent: next });
    },
    pick(square) {
      const destination = destinations.find(({ to }) => to === square);
      if (move && chosen?.to === square) play(move);
      else if (destination) choose(destination);
    },
    drop(square) {
      const destination = destinations.find(({ to }) => to === square);
      if (!destination) return;
      if (destination.fights.length + destination.found.length > 0) choose(destination);
      else play(destination.move);
    },
    toggle(list, object) {
      if (!move || !hasHaul(move)) return;
      const next = { take: move.take, leave: list === "take" ? [] : move.leave };
      const now = move[list];
      next[list] = now.includes(object) ? now.filter((each) => each !== object) : [...now, object];
      keep({ intent, chosen: index, haul: next });
    },
  };
}
