import { digest } from "#shared/engine/chance.ts";
import type { Game, Games } from "#shared/engine/game.ts";
import { range } from "#shared/engine/list.ts";
import type { Clock, NewTable } from "#shared/protocol/commands.ts";
import { type Failure, fail } from "#shared/protocol/errors.ts";
import { type Read, readAs } from "#shared/protocol/read.ts";
import { EMPTY_PLACE, type KeyHash, type Table } from "./table.ts";

/** Strangers may walk off, so a listed table has a clock unless its host says otherwise. */
export const LISTED_CLOCK: Clock = { seconds: 90 };

/** What only the caller can supply: the table itself has no clock and no chance. */
export interface Birth {
  id: string;
  seed: string;
  host: KeyHash;
  now: number;
}

/** Checks a game's options, with the seat count and listing that they must suit. */
export function readOptions(
  game: Game,
  { options, seats, listed }: Pick<NewTable, "options" | "seats" | "listed">,
): Read<object> {
  const read = readAs(game.options, options ?? {}, "options");
  if ("error" in read) return read;
  const { min, max } = game.seats(read.value);
  if (seats < min || seats > max) {
    const allowed = min === max ? `${min}` : `${min} to ${max}`;
    const problem = `seats: ${game.id} takes ${allowed} with these options, not ${seats}`;
    return fail("invalid", problem, "seat_count");
  }
  if (listed && game.private?.(read.value)) {
    const problem = "listed: a table with its players' own content must be private";
    return fail("invalid", problem, "private_options");
  }
  return read;
}

function readPosition(game: Game, { from, listed }: NewTable): Read<unknown> {
  if (from === undefined || from === null) return { value: null };
  if (!game.resume) return fail("invalid", `from: ${game.id} cannot go on from a position`);
  if (listed)
    return fail("invalid", "listed: a table that goes on from a position must be private");
  return readAs(game.resume.position, from, "from");
}

export function createTable(games: Games, request: NewTable, birth: Birth): Table | Failure {
  const game = games.get(request.game);
  if (!game) {
    const known = [...games.keys()].join(", ");
    return fail("invalid", `game: "${request.game}" is unknown; the games are ${known}`);
  }
  const options = readOptions(game, request);
  if ("error" in options) return options;
  const from = readPosition(game, request);
  if ("error" in from) return from;
  const listed = request.listed ?? false;
  const { clock = listed ? LISTED_CLOCK : null } = request;
  return {
    id: birth.id,
    seq: 0,
    touched: birth.now,
    game: game.id,
    rules: game.rules,
    options: options.value,
    from: from.value,
    listed,
    invited: request.invited ?? false,
    language: request.language ?? null,
    clock,
    autoStart: request.autoStart ?? false,
    host: birth.host,
    founder: birth.host,
    locked: false,
    removed: [],
    seats: range(request.seats).map(() => EMPTY_PLACE),
    seed: birth.seed,
    commitment: digest(birth.seed),
    chanceKey: "",
    drawn: 0,
    status: "waiting",
    state: null,
    last: null,
    outcome: null,
    undoRequest: null,
    stuck: false,
    blocks: 0,
    spent: false,
    rematch: null,
    room: null,
    nonces: {},
  };
}
