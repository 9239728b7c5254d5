import { advance, NOT_YOUR_TURN, type Refused } from "#shared/engine/advance.ts";
import { digest, Stream } from "#shared/engine/chance.ts";
import { check } from "#shared/engine/check.ts";
import type { Game, Seat } from "#shared/engine/game.ts";
import { reuse } from "#shared/engine/json.ts";
import { at } from "#shared/engine/list.ts";
import { RecordedStep } from "#shared/engine/step.ts";
import type { CommandOf } from "#shared/protocol/commands.ts";
import { type Failure, fail } from "#shared/protocol/errors.ts";
import { notice, outcomeOfResigning, progress } from "./progress.ts";
import {
  type Change,
  type LastStep,
  type Place,
  type Table,
  type TableContext,
  withPlace,
} from "./table.ts";

export const NOT_PLAYING = fail("wrong_status", "The game is not being played");

export function refusalError({ refused, problem }: Refused): Failure {
  if (refused === NOT_YOUR_TURN) return fail("not_your_turn", "It is not this seat's turn");
  return fail("illegal", problem ?? `The rules refuse this: ${refused}`, refused);
}

/** Plays one move for a seat, whoever chose it. */
export function playMove(
  context: TableContext,
  table: Table,
  { seat, move, by }: { seat: Seat; move: unknown; by: LastStep["by"] },
): Change | Failure {
  if (table.status !== "playing" || !table.state) return NOT_PLAYING;
  const chance = new Stream(table.chanceKey, table.drawn);
  const step = new RecordedStep(chance);
  const played = advance(context.game, table.state, seat, move, step);
  if ("refused" in played) return refusalError(played);
  if (table.listed && context.game.private?.(table.options, played.move)) {
    return fail("illegal", "A listed table takes no content of its players' own", "own_content");
  }
  const sealed = step.consulted || step.revealed || chance.drawn > table.drawn;
  const moved = { ...table, drawn: chance.drawn, last: { seq: table.seq + 1, seat, by, sealed } };
  // Views share parts with the state, so each diff that follows walks only what has changed.
  const state = { ...reuse(table.state, played.state) };
  return {
    table: progress(context, moved, { state, closes: seat }),
    action: { type: "step", seat, move: played.move, by },
    told: step.told,
  };
}

function boundTime({ game, now }: TableContext, move: unknown, asked: number | null): unknown {
  if (!game.timed || asked === null) return move;
  const checked = check(game.move, move);
  return "value" in checked ? game.timed(checked.value, now - asked) : move;
}

/** Whether a seat's move would bring the game no nearer its end. */
export function isIdle(game: Game, { state }: Table, seat: Seat, move: unknown): boolean {
  if (!game.idle || !state) return false;
  const checked = check(game.move, move);
  return "value" in checked && game.idle(state, seat, checked.value);
}

/** Only progress renews a clock, or makes up for the decisions that the clock had to play. */
function withClockOf(before: Place, seat: Seat, change: Change): Change {
  if (at(change.table.seats, seat).asked === null) return change;
  const { asked, timeouts } = before;
  return { ...change, table: withPlace(change.table, seat, { asked, timeouts }) };
}

/** A person's move. The same one sent again gets the `seq` that it got the first time. */
export function personMoves(
  context: TableContext,
  table: Table,
  seat: Seat,
  { n, move }: CommandOf<"move">,
): Change | Failure | number {
  const place = at(table.seats, seat);
  const fingerprint = digest(JSON.stringify([move])).slice(0, 16);
  if (place.answered?.n === n && place.answered.digest === fingerprint) return place.answered.seq;
  if (n !== place.n) return fail("stale", `This seat's n is ${place.n}, not ${n}`);
  if (table.status !== "playing") return NOT_PLAYING;
  if (place.standIn === "resigned") return fail("forbidden", "This seat has resigned");

  const answered = { n, digest: fingerprint, seq: table.seq + 1, at: context.now };
  const present = withPlace(table, seat, { answered, timeouts: 0, standIn: null });
  const bounded = boundTime(context, move, place.asked);
  const played = playMove(context, present, { seat, move: bounded, by: "human" });
  if ("error" in played || !isIdle(context.game, table, seat, move)) return played;
  return withClockOf(place, seat, played);
}

export function resign(context: TableContext, table: Table, seat: Seat): Change | Failure | null {
  if (at(table.seats, seat).standIn === "resigned") return null;
  const { state } = table;
  if (table.status !== "playing" || !state) return NOT_PLAYING;
  const gone = {
    ...withPlace(table, seat, { standIn: "resigned" }),
    last: null,
    undoRequest: null,
  };
  const outcome = outcomeOfResigning(context.game, state, gone.seats, seat);
  return {
    table: outcome ? progress(context, gone, { state, closes: "all", outcome }) : gone,
    action: { type: "step", seat, move: { type: "resign" }, by: "table" },
    told: [notice("resigned", seat)],
  };
}
