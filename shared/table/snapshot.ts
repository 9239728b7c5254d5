import type { Game, Seat, Tagged } from "#shared/engine/game.ts";
import type { ListedTable, Occupant, Snapshot } from "#shared/protocol/snapshot.ts";
import { isSilent } from "./chat.ts";
import { publicFace } from "./identity.ts";
import {
  belongs,
  deadlineOf,
  isHost,
  isPaused,
  type KeyHash,
  seatKeptFor,
  seatOf,
  type Table,
  takeOverTime,
} from "./table.ts";
import { undoBar } from "./undo.ts";

/** Whoever is looking at a table. */
export interface Watcher {
  key: KeyHash | null;
  /** Whether it wants its moves listed. */
  moves: boolean;
}

/** One value of a table, as each watcher sees it. What they have in common is worked out once. */
export class Snapshots {
  readonly table: Table;
  readonly #game: Game;
  /** By seat, and the spectators' last. Null for a seat that no key can look from and that has no move. */
  readonly #views: (object | null)[];
  readonly #actors: Seat[];
  readonly #seats: Occupant[];
  readonly #silent: boolean;
  readonly #failed: (error: unknown) => void;

  /** Throws if the rules cannot show this table to everyone who may look at it or must act. */
  constructor(game: Game, table: Table, failed: (error: unknown) => void) {
    const { state, seats, status } = table;
    this.table = table;
    this.#game = game;
    this.#failed = failed;
    this.#actors = state && status === "playing" ? game.actors(state) : [];
    this.#views = state
      ? [
          ...seats.map(({ key }, seat) =>
            key !== null || this.#actors.includes(seat) ? game.view(state, seat) : null,
          ),
          game.view(state, null),
        ]
      : [];
    this.#silent = isSilent(game, table);
    this.#seats = seats.map((place) => ({
      kind: place.kind,
      ...publicFace(table, place),
      n: place.n,
      level: place.level,
      standIn: place.standIn,
      deadline: deadlineOf(table, place),
    }));
  }

  /** All that a watcher may know, built field by field so that nothing else can slip out. */
  of({ key, moves }: Watcher): Snapshot {
    const { table } = this;
    const you = seatOf(table, key);
    const host = isHost(table, key);
    const view = this.#views.at(you ?? -1) ?? null;
    const actors = this.#actors;
    return {
      seq: table.seq,
      game: table.game,
      rules: table.rules,
      status: table.status,
      commitment: table.commitment,
      seats: table.listed ? this.#withOwnName(key) : this.#seats,
      you,
      actors,
      view,
      moves: moves && view && you !== null && actors.includes(you) ? this.#movesOf(view) : [],
      outcome: table.outcome,
      options: table.options,
      language: table.language,
      host,
      hostSeat: seatOf(table, table.host),
      takeOverAt: takeOverTime(table),
      keptSeat: you === null ? seatKeptFor(table, key) : null,
      listed: table.listed,
      locked: table.locked,
      clock: table.clock,
      paused: isPaused(table),
      silent: this.#silent,
      undoable: undoBar(this.#game, table, key) === null,
      undoRequest: table.undoRequest,
      rematch: you !== null || host ? table.rematch : null,
      room: table.room !== null && belongs(table, key) ? table.room : null,
    };
  }

  #withOwnName(key: KeyHash | null): Occupant[] {
    return this.#seats.map((occupant, seat) => {
      const place = this.table.seats[seat];
      return key !== null && place?.key === key ? { ...occupant, name: place.name } : occupant;
    });
  }

  /** If a game cannot list its moves, the table must still reach everyone. */
  #movesOf(view: object): Tagged[] {
    try {
      return this.#game.moves(view);
    } catch (error) {
      this.#failed(error);
      return [];
    }
  }
}

/** What the lobby shows of a table, or null if a stranger cannot join it. */
export function listingOf(table: Table): ListedTable | null {
  const free = table.seats.filter(({ kind }) => kind === "empty").length;
  const open = table.listed && !table.invited && !table.locked && !table.spent;
  if (!open || table.status !== "waiting" || free === 0) return null;
  const { id, game, language, clock, seats } = table;
  const names = seats.flatMap((place) => publicFace(table, place).name ?? []);
  const people = seats.flatMap(({ alias, picture }) =>
    alias && picture ? { alias, picture } : [],
  );
  return { id, game, language, clock, seats: seats.length, free, names, people };
}
