import { Stream } from "#shared/engine/chance.ts";
import type { Game, Seat } from "#shared/engine/game.ts";
import { copyState, equal } from "#shared/engine/json.ts";
import { RecordedStep } from "#shared/engine/step.ts";
import { type Failure, fail } from "#shared/protocol/errors.ts";
import { readAs } from "#shared/protocol/read.ts";
import { NOT_PLAYING, refusalError } from "./moving.ts";
import { notice, progress } from "./progress.ts";
import {
  type Change,
  isAttended,
  isReferee,
  type KeyHash,
  seatOf,
  type Table,
  type TableContext,
  tableChange,
} from "./table.ts";

const NOTHING = fail("illegal", "The last step is not this seat's move", "nothing_to_undo");
const SEALED = fail("illegal", "That move drew chance or touched a secret", "undo_sealed");

/** Why a key may not undo the last step, or null if it may ask to. */
export function undoBar(game: Game, table: Table, key: KeyHash | null): Failure | null {
  const { last } = table;
  if (isReferee(game, table, key)) return last ? null : NOTHING;
  if (table.status !== "playing") return NOT_PLAYING;
  if (last?.by !== "human" || last.seat !== seatOf(table, key)) return NOTHING;
  return last.sealed ? SEALED : null;
}

/** Goes back before the last step that a person took: a bot would only play its own again. */
function rewind(context: TableContext, table: Table, seat: Seat | null): Change | Failure {
  let earlier = table;
  let steps = 0;
  while (earlier.last) {
    const { seq, by } = earlier.last;
    earlier = context.tableAt(seq - 1);
    steps++;
    if (by !== "bot") break;
  }
  const { state, drawn, last } = earlier;
  if (steps === 0 || !state) return NOTHING;
  return {
    table: progress(context, { ...table, drawn, last }, { state, closes: "all" }),
    action: { type: "step", seat, move: { type: "undo", steps }, by: "table" },
    told: [notice("undone", seat)],
  };
}

export function askUndo(
  context: TableContext,
  table: Table,
  key: KeyHash,
): Change | Failure | null {
  const bar = undoBar(context.game, table, key);
  if (bar) return bar;
  const seat = seatOf(table, key);
  const waiting = table.seats.flatMap((place, at) =>
    at !== seat && isAttended(place) ? [at] : [],
  );
  if (seat === null || waiting.length === 0 || isReferee(context.game, table, key)) {
    return rewind(context, table, seat);
  }
  return table.undoRequest
    ? null
    : tableChange({ ...table, undoRequest: { seat, waiting } }, "undo");
}

export function answerUndo(
  context: TableContext,
  table: Table,
  seat: Seat,
  accept: boolean,
): Change | Failure {
  const request = table.undoRequest;
  if (request?.seat === seat && !accept) {
    const withdrawn = { ...table, undoRequest: null };
    return tableChange(withdrawn, "answerUndo", [notice("undoWithdrawn", seat)]);
  }
  if (!request?.waiting.includes(seat)) {
    return fail("illegal", "No undo waits for this seat's answer", "nothing_to_undo");
  }
  if (!accept) {
    const declined = { ...table, undoRequest: null };
    return tableChange(declined, "answerUndo", [notice("undoDeclined", seat)]);
  }
  const waiting = request.waiting.filter((other) => other !== seat);
  if (waiting.length === 0) return rewind(context, table, request.seat);
  return tableChange({ ...table, undoRequest: { ...request, waiting } }, "answerUndo");
}

export function correct(
  context: TableContext,
  table: Table,
  key: KeyHash,
  input: unknown,
): Change | Failure | null {
  const { referee } = context.game;
  if (!referee || !isReferee(context.game, table, key)) {
    return fail("forbidden", "Only the host of a refereed table may correct it");
  }
  if (table.status !== "playing" || !table.state) return NOT_PLAYING;
  const correction = readAs(referee.correction, input, "correction");
  if ("error" in correction) return correction;

  const chance = new Stream(table.chanceKey, table.drawn);
  const step = new RecordedStep(chance);
  const state = copyState(table.state);
  const refusal = referee.correct(state, correction.value, step);
  if (refusal) return refusalError(refusal);
  if (equal(state, table.state)) return null;
  const seat = seatOf(table, key);
  const last = { seq: table.seq + 1, seat, by: "table", sealed: true } as const;
  const move = { type: "correct", correction: correction.value };
  return {
    table: progress(context, { ...table, drawn: chance.drawn, last }, { state, closes: null }),
    action: { type: "step", seat, move, by: "table" },
    told: step.told,
  };
}
