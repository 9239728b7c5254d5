import type { Game, Level, Outcome, Seat, Shapes } from "#shared/engine/game.ts";
import type { Told } from "#shared/engine/step.ts";
import type { Alias, Picture } from "#shared/protocol/aliases.ts";
import type { Clock, Language } from "#shared/protocol/commands.ts";
import type { RecordedMove } from "#shared/protocol/record.ts";
import type { Occupant, Snapshot } from "#shared/protocol/snapshot.ts";
import type { Nonces } from "./nonces.ts";

export type State = Shapes["state"];

/** The hash of a key. The table never sees a key itself. */
export type KeyHash = string;

export interface Place {
  kind: Occupant["kind"];
  /** As typed. At a listed table it reaches its own key only: see `publicFace`. */
  name: string | null;
  alias: Alias | null;
  picture: Picture | null;
  level: Level | null;
  key: KeyHash | null;
  salt: string | null;
  n: number;
  /** When this seat's open decision began, or null if it has none. */
  asked: number | null;
  /** Decisions in a row that the clock has played. */
  timeouts: number;
  standIn: Occupant["standIn"];
  /** The person's last move, so that sending it again gets the same answer. An old one has no `at`. */
  answered: { n: number; digest: string; seq: number; at?: number } | null;
}

/** The last step of the game that still stands. The table before it holds the one before. */
export interface LastStep {
  seq: number;
  seat: Seat | null;
  by: RecordedMove["by"];
  /** True if it drew chance or touched a secret, so that only a referee may undo it. */
  sealed: boolean;
}

export interface Table {
  id: string;
  seq: number;
  /** When the last update was made. */
  touched: number;
  game: string;
  rules: number;
  options: object;
  from: unknown;
  listed: boolean;
  invited: boolean;
  language: Language | null;
  clock: Clock | null;
  autoStart: boolean;
  /** Null once the host of a listed table has left it empty: the next to sit takes the role. */
  host: KeyHash | null;
  /** The key that made the table. Any other host took the role over. */
  founder: KeyHash | null;
  locked: boolean;
  /** The start of the hash of each key that the host has removed. */
  removed: string[];
  seats: Place[];
  seed: string;
  commitment: string;
  /** The key of the rules' chance, fixed at the start. */
  chanceKey: string;
  /** How many words of chance the rules have drawn. */
  drawn: number;
  status: Snapshot["status"];
  state: State | null;
  last: LastStep | null;
  outcome: Outcome | null;
  undoRequest: Snapshot["undoRequest"];
  /** True once the rules have failed on every move of a bot. Any person's command clears it. */
  stuck: boolean;
  /** How many blocks of rows lay behind the last command. Its sender answered for them. */
  blocks: number;
  /** True once the table has reached its bound. */
  spent: boolean;
  rematch: string | null;
  /** The door of the room that the table is part of. */
  room: string | null;
  nonces: Nonces;
}

/** What a command did, as the log keeps it. Steps of the game have the shape of a record's move. */
export type Action =
  | ({ type: "step" } & Pick<RecordedMove, "seat" | "move" | "by">)
  | { type: "start"; rules: number; from: unknown }
  | { type: "table"; command: string };

/** A table's next value, and what is told of it. */
export interface Change {
  table: Table;
  action: Action;
  told: Told[];
}

/** All that a command needs beside the table. */
export interface TableContext {
  game: Game;
  now: number;
  /** The table as it stood at an earlier `seq`. */
  tableAt(seq: number): Table;
  /** Whether this key has a socket open. */
  isConnected(key: KeyHash): boolean;
}

export const EMPTY_PLACE: Place = {
  kind: "empty",
  name: null,
  alias: null,
  picture: null,
  level: null,
  key: null,
  salt: null,
  n: 0,
  asked: null,
  timeouts: 0,
  standIn: null,
  answered: null,
};

/** The seat that belongs to a key, even if its player has walked away from it. */
export function seatKeptFor(table: Table, key: KeyHash | null): Seat | null {
  const seat = key === null ? -1 : table.seats.findIndex((place) => place.key === key);
  return seat < 0 ? null : seat;
}

/** The seat that a key sees and plays. */
export function seatOf(table: Table, key: KeyHash | null): Seat | null {
  const seat = seatKeptFor(table, key);
  return seat !== null && table.seats[seat]?.standIn === "left" ? null : seat;
}

export function withPlace(table: Table, seat: Seat, change: Partial<Place>): Table {
  const seats = table.seats.map((place, index) =>
    index === seat ? { ...place, ...change } : place,
  );
  return { ...table, seats };
}

/** Whether a person, and not a bot, makes this seat's decisions. */
export function isAttended(place: Place): boolean {
  return place.kind === "human" && place.standIn === null;
}

/** Bots do not play on alone for people who may come back. */
export function isPaused(table: Table): boolean {
  if (table.status !== "playing") return false;
  const hasPeople = table.seats.some((place) => place.kind === "human");
  return table.stuck || (hasPeople && !table.seats.some(isAttended));
}

export function deadlineOf(table: Table, place: Place): number | null {
  if (!table.clock || place.asked === null || !isAttended(place) || table.stuck) return null;
  return place.asked + table.clock.seconds * 1000;
}

const HOST_PATIENCE_MS = 60_000;

/** When a seated stranger may take over from a host who seems to have gone, or null if never. */
export function takeOverTime({ listed, status, touched }: Table): number | null {
  return listed && status === "waiting" ? touched + HOST_PATIENCE_MS : null;
}

export function isHost(table: Table, key: KeyHash | null): boolean {
  return key !== null && key === table.host;
}

/** Whether a key hosts a private table whose game and options give it a referee. */
export function isReferee(game: Game, table: Table, key: KeyHash | null): boolean {
  return isHost(table, key) && !table.listed && (game.referee?.allowed(table.options) ?? false);
}

/** Whether a key has a place at the table, as its host or in a seat. */
export function belongs(table: Table, key: KeyHash | null): boolean {
  return isHost(table, key) || seatKeptFor(table, key) !== null;
}

/** A server counts the rows that one address has written, bots' answers included, by the block. */
export const BLOCK_ROWS = 50;

/** How many whole blocks there will be with the next row. */
export function blocksAfter({ seq }: Table): number {
  return Math.floor((seq + 1) / BLOCK_ROWS);
}

export function saltsOf(table: Table): string[] {
  return table.seats.flatMap(({ salt }) => (salt === null ? [] : [salt]));
}

export function tableChange(table: Table, command: string, told: Told[] = []): Change {
  return { table, action: { type: "table", command }, told };
}
