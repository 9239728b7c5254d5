import { parse } from "valibot";
import type { Connection } from "#client/net/connection.ts";
import type { Game, Seat, Tagged } from "#shared/engine/game.ts";
import { copy } from "#shared/engine/json.ts";
import { at } from "#shared/engine/list.ts";
import { applyPatch } from "#shared/engine/patch.ts";
import { heardBy } from "#shared/engine/step.ts";
import { UNFINISHED } from "#shared/protocol/desk.ts";
import { fail } from "#shared/protocol/errors.ts";
import type { GameRecord } from "#shared/protocol/record.ts";
import type { Snapshot } from "#shared/protocol/snapshot.ts";
import { withOptions } from "#shared/table/journal.ts";
import { upgradeState } from "#shared/table/migrate.ts";
import { toldOf } from "#shared/table/record.ts";

/** Every position of a record, made from its patches alone. Position 0 comes before any move. */
export class Replay {
  readonly record: GameRecord;
  readonly #game: Game;
  readonly #options: object;
  readonly #frames: { state: unknown; rules: number }[];

  constructor(game: Game, record: GameRecord) {
    this.record = record;
    this.#game = game;
    this.#options = parse(game.options, record.options);
    let frame = { state: record.initial, rules: record.rules };
    this.#frames = [frame];
    for (const { patch, move, by } of record.moves) {
      const { rules = frame.rules } = by === "table" ? (move as { rules?: number }) : {};
      frame = { state: applyPatch(frame.state, patch), rules };
      this.#frames.push(frame);
    }
  }

  get last(): number {
    return this.record.moves.length;
  }

  /** What a seat heard on the way to a position. */
  events(position: number, seat: Seat | null): Tagged[] {
    const { opening, moves } = this.record;
    return heardBy(toldOf(position === 0 ? opening : at(moves, position - 1).events), seat);
  }

  snapshot(position: number, you: Seat | null): Snapshot {
    const { game, commitment, seats, outcome } = this.record;
    const frame = at(this.#frames, position);
    const stored = withOptions(copy(frame.state), this.#options);
    const state = withOptions(upgradeState(this.#game, stored, frame.rules), this.#options);
    const over = position === this.last && outcome.reason !== UNFINISHED;
    return {
      seq: position,
      game,
      rules: this.#game.rules,
      status: over ? "finished" : "playing",
      commitment,
      // A new `n` at each position makes every move's events play out in full.
      seats: seats.map((seat) => ({
        ...seat,
        alias: seat.alias ?? null,
        picture: seat.picture ?? null,
        n: position,
        standIn: null,
        deadline: null,
      })),
      you,
      actors: over ? [] : this.#game.actors(state),
      view: this.#game.view(state, you),
      moves: [],
      outcome: over ? outcome : null,
      options: this.#options,
      language: null,
      host: false,
      hostSeat: null,
      takeOverAt: null,
      keptSeat: null,
      listed: false,
      locked: false,
      clock: null,
      paused: false,
      silent: false,
      undoable: false,
      undoRequest: null,
      rematch: null,
      room: null,
    };
  }

  /** A table that takes no command. */
  connection(): Connection {
    const nothing = (): void => undefined;
    return {
      open: nothing,
      send: async () => fail("wrong_status", "This is a replay"),
      signal: nothing,
      record: async () => this.record,
      now: Date.now,
      close: nothing,
    };
  }
}
