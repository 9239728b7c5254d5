import type { Game, Outcome, Seat, Step } from "#shared/engine/game.ts";
import type { Told } from "#shared/engine/step.ts";
import type { Notice, TableEvent } from "#shared/protocol/snapshot.ts";
import type { Place, State, Table, TableContext } from "./table.ts";

export function notice(what: Notice, seat: Seat | null): Told<TableEvent> {
  return { event: { type: "notice", notice: what, seat } };
}

export function setUp(
  game: Game,
  { options, from, seats }: { options: object; from: unknown; seats: number },
  step: Step,
): State {
  if (from === null || !game.resume) return game.setup(options, seats, step);
  return game.resume.setup(from, options, seats, step);
}

type Standing = Pick<Place, "kind" | "standIn">;

/** The game's own outcome, in which a seat that gave up wins nothing. */
export function outcomeOf(game: Game, state: State, seats: readonly Standing[]): Outcome | null {
  const outcome = game.outcome(state);
  if (!outcome) return null;
  const winners = outcome.winners.filter((seat) => seats[seat]?.standIn !== "resigned");
  return { winners, reason: outcome.reason };
}

/** How a game ends once `seat` is marked as resigned. It is abandoned when no person is left. */
export function outcomeOfResigning(
  game: Game,
  state: State,
  seats: readonly Standing[],
  seat: Seat,
): Outcome | null {
  const someoneStays = seats.some(
    ({ kind, standIn }) => kind === "human" && standIn !== "resigned",
  );
  return game.resign(state, seat) ?? (someoneStays ? null : { winners: [], reason: "abandoned" });
}

interface Progress {
  state: State;
  /** Whose decision this step closes, whatever the game asks next. */
  closes: Seat | "all" | null;
  outcome?: Outcome;
}

/** Moves a table to a new state: closes and opens each seat's decision, and sees if it is over. */
export function progress({ game, now }: TableContext, table: Table, next: Progress): Table {
  const { state, closes } = next;
  const outcome = next.outcome ?? outcomeOf(game, state, table.seats);
  const actors = outcome ? [] : game.actors(state);
  const seats = table.seats.map((place, seat): Place => {
    const asked = actors.includes(seat) ? now : null;
    // A call out of turn is counted too, so that it is played once however often it is sent.
    if (place.asked === null && closes !== seat)
      return asked === null ? place : { ...place, asked };
    const stillOpen = asked !== null && closes !== seat && closes !== "all";
    return stillOpen ? place : { ...place, n: place.n + 1, asked };
  });
  const status = outcome ? "finished" : "playing";
  return { ...table, state, seats, outcome, status, undoRequest: null };
}
