import { applyPatch } from "#shared/engine/patch.ts";
import type { Told } from "#shared/engine/step.ts";
import {
  type GameRecord,
  RECORD_FORMAT,
  type RecordedEvent,
  type RecordedMove,
} from "#shared/protocol/record.ts";
import { isTableEvent } from "#shared/protocol/table-events.ts";
import { publicFace } from "./identity.ts";
import { entriesOf, type Journal } from "./journal.ts";
import { saltsOf, type Table } from "./table.ts";

/** The game's own events, each with its audience. Chat is no part of a record. */
export function recordedEvents(told: readonly Told[]): RecordedEvent[] {
  return told
    .filter(({ event }) => !isTableEvent(event))
    .map(({ event, ...audience }) =>
      audience.only || audience.except ? { ...event, audience } : { ...event },
    );
}

export function toldOf(events: readonly RecordedEvent[]): Told[] {
  return events.map(({ audience, ...event }) => ({ event, ...audience }));
}

/** A record whose moves are read from the journal as they are asked for. */
export interface LazyRecord {
  head: Omit<GameRecord, "moves">;
  moves: Iterable<RecordedMove>;
}

function* movesOf(journal: Journal, after: number, upTo: number): Generator<RecordedMove> {
  for (const { action, patch, told } of entriesOf(journal, after, upTo)) {
    if (action.type !== "step") continue;
    const { seat, move, by } = action;
    yield { seat, move, by, patch, events: recordedEvents(told) };
  }
}

/** The record of a finished table, or null until then: it reveals the seed. */
export function recordOf(table: Table, journal: Journal): LazyRecord | null {
  if (!table.outcome) return null;
  for (const { seq, action, patch, told } of entriesOf(journal, -1, table.seq)) {
    if (action.type !== "start") continue;
    const head: LazyRecord["head"] = {
      format: RECORD_FORMAT,
      game: table.game,
      rules: action.rules,
      options: table.options,
      seats: table.seats.map((place) => ({
        kind: place.kind,
        level: place.level,
        ...publicFace(table, place),
      })),
      seed: table.seed,
      salts: saltsOf(table),
      commitment: table.commitment,
      from: action.from,
      initial: applyPatch<unknown>(null, patch),
      opening: recordedEvents(told),
      outcome: table.outcome,
    };
    return { head, moves: movesOf(journal, seq, table.seq) };
  }
  return null;
}

export function wholeRecord({ head, moves }: LazyRecord): GameRecord {
  return { ...head, moves: [...moves] };
}

const PIECE_LENGTH = 64 * 1024;

/** A record's JSON, a piece at a time, so that a long one is never in memory whole. */
export function* recordText({ head, moves }: LazyRecord): Generator<string> {
  let piece = `${JSON.stringify(head).slice(0, -1)},"moves":[`;
  let comma = "";
  for (const move of moves) {
    piece += comma + JSON.stringify(move);
    comma = ",";
    if (piece.length < PIECE_LENGTH) continue;
    yield piece;
    piece = "";
  }
  yield `${piece}]}`;
}
