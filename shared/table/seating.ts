import { Stream, streamKey } from "#shared/engine/chance.ts";
import type { Seat } from "#shared/engine/game.ts";
import { equal } from "#shared/engine/json.ts";
import { at, range } from "#shared/engine/list.ts";
import { RecordedStep } from "#shared/engine/step.ts";
import type { Clock, CommandOf } from "#shared/protocol/commands.ts";
import { type Failure, fail } from "#shared/protocol/errors.ts";
import { readOptions } from "./create.ts";
import { drawAlias, identityOf } from "./identity.ts";
import { notice, progress, setUp } from "./progress.ts";
import {
  type Change,
  EMPTY_PLACE,
  isAttended,
  isPaused,
  type KeyHash,
  type Place,
  saltsOf,
  seatKeptFor,
  seatOf,
  type Table,
  type TableContext,
  tableChange,
  withPlace,
} from "./table.ts";

const STARTED = fail("wrong_status", "The game has already started");

function freeSeat(table: Table, wanted: Seat | undefined): Seat | Failure {
  if (wanted !== undefined && wanted >= table.seats.length) {
    return fail("invalid", `seat: this table has seats 0 to ${table.seats.length - 1}`);
  }
  const first = table.seats.findIndex(({ kind }) => kind === "empty");
  if (first < 0) return fail("table_full", "Every seat is taken");
  if (wanted === undefined) return first;
  if (at(table.seats, wanted).kind === "empty") return wanted;
  return fail("table_full", `Seat ${wanted} is taken`, "seat_taken");
}

function fill(
  context: TableContext,
  table: Table,
  command: CommandOf<"sit" | "addBot">,
  occupant: (seat: Seat) => Partial<Place> | Failure,
): Change | Failure {
  const seat = freeSeat(table, command.seat);
  if (typeof seat !== "number") return seat;
  const place = occupant(seat);
  if ("error" in place) return place;
  const filled = withPlace(table, seat, place);
  const isFull = filled.seats.every(({ kind }) => kind !== "empty");
  return isFull && table.autoStart ? start(context, filled) : tableChange(filled, command.type);
}

/** Null when the key already sits there. Sitting again takes a seat back from its stand-in. */
export function sit(
  context: TableContext,
  table: Table,
  key: KeyHash,
  command: CommandOf<"sit">,
): Change | Failure | null {
  const kept = seatKeptFor(table, key);
  if (kept === null) {
    if (table.status !== "waiting") return STARTED;
    return fill(context, { ...table, host: table.host ?? key }, command, (seat) => {
      const identity = identityOf(table, seat, command);
      return "error" in identity ? identity : { kind: "human", key, ...identity };
    });
  }
  const { standIn, asked } = at(table.seats, kept);
  if (standIn === null || standIn === "resigned") {
    return table.stuck ? tableChange({ ...table, stuck: false }, "sit") : null;
  }
  // Walking out and back in wins no time, unless nobody was left to wait.
  const afresh = asked !== null && isPaused(table);
  const back = { standIn: null, timeouts: 0, asked: afresh ? context.now : asked };
  return tableChange(withPlace(table, kept, back), "sit", [notice("returned", kept)]);
}

export function redraw(table: Table, seat: Seat): Change | Failure {
  if (!table.listed) return fail("invalid", "Names are drawn at listed tables only", "not_listed");
  if (table.status !== "waiting") return STARTED;
  return tableChange(withPlace(table, seat, drawAlias(table, seat)), "redraw");
}

export function addBot(
  context: TableContext,
  table: Table,
  command: CommandOf<"addBot">,
): Change | Failure {
  return fill(context, table, command, () => ({ kind: "bot", level: command.level ?? "normal" }));
}

function passHostOn(table: Table, leaver: KeyHash): Table {
  if (table.host !== leaver) return table;
  const unhosted = table.listed && table.status === "waiting" ? null : leaver;
  return { ...table, host: table.seats.find(isAttended)?.key ?? unhosted };
}

/** Before the start the seat is freed. After it, a bot keeps the seat for its player. */
export function leave(table: Table, key: KeyHash, seat: Seat | null): Change | Failure | null {
  if (seat === null) {
    const passed = passHostOn(table, key);
    return passed.host === table.host ? null : tableChange(passed, "leave");
  }
  if (table.status === "waiting") {
    return tableChange(passHostOn(withPlace(table, seat, EMPTY_PLACE), key), "leave");
  }
  if (table.status === "finished") return fail("wrong_status", "The game is over");
  if (at(table.seats, seat).standIn === "resigned") return null;
  const left = { ...withPlace(table, seat, { standIn: "left" }), undoRequest: null };
  return tableChange(passHostOn(left, key), "leave", [notice("left", seat)]);
}

/** Strangers sat down on the clock that they saw, and a longer one would let the host stall them. */
function isHeldTo(table: Table, wanted: Clock | null): boolean {
  const strangers = table.listed && table.seats.some(({ key }) => key && key !== table.host);
  return strangers && (wanted?.seconds ?? Infinity) > (table.clock?.seconds ?? Infinity);
}

/** People in the seats that go move to empty ones, or else to bots'. Null if they do not all fit. */
function closedUp(places: Place[], count: number): Place[] | null {
  const kept = range(count).map((seat) => places[seat] ?? EMPTY_PLACE);
  for (const place of places.slice(count).filter(({ kind }) => kind === "human")) {
    const empty = kept.findIndex(({ kind }) => kind === "empty");
    const seat = empty < 0 ? kept.findLastIndex(({ kind }) => kind === "bot") : empty;
    if (seat < 0) return null;
    kept[seat] = place;
  }
  return kept;
}

export function configure(
  { game }: TableContext,
  table: Table,
  command: CommandOf<"configure">,
): Change | Failure {
  if (table.from !== null && (command.options !== undefined || command.seats !== undefined)) {
    return fail("invalid", "A table that goes on from a position keeps its options and seats");
  }
  const {
    options = table.options,
    seats: count = table.seats.length,
    clock = table.clock,
  } = command;
  const read = readOptions(game, { options, seats: count, listed: table.listed });
  if ("error" in read) return read;
  const seats = closedUp(table.seats, count);
  if (!seats) return fail("invalid", "seats: more people than that are seated", "seat_taken");
  if (isHeldTo(table, clock)) {
    return fail("forbidden", "clock: it cannot be lengthened once strangers sit", "clock_fixed");
  }
  const kept = equal(read.value, table.options) ? table.options : read.value;
  const configured = { ...table, options: kept, seats, clock };
  const told = equal(configured, table)
    ? []
    : [notice("configured", seatOf(configured, table.host))];
  return tableChange(configured, "configure", told);
}

export function start(context: TableContext, table: Table): Change | Failure {
  const empty = table.seats.findIndex(({ kind }) => kind === "empty");
  if (empty >= 0) {
    return fail("wrong_status", `Seat ${empty} is empty: wait, or add a bot`, "empty_seat");
  }
  const chanceKey = streamKey("rules", table.seed, saltsOf(table));
  const chance = new Stream(chanceKey);
  const step = new RecordedStep(chance);
  const state = setUp(context.game, { ...table, seats: table.seats.length }, step);
  const begun = { ...table, chanceKey, drawn: chance.drawn, from: null };
  return {
    table: progress(context, begun, { state, closes: null }),
    action: { type: "start", rules: table.rules, from: table.from },
    told: step.told,
  };
}
