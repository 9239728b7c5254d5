import { signal } from "@preact/signals";
import { type Game, type Level, registry, type Seat } from "#shared/engine/game.ts";
import { heardBy } from "#shared/engine/step.ts";
import type { Command } from "#shared/protocol/commands.ts";
import type { Failure } from "#shared/protocol/errors.ts";
import type { GameRecord } from "#shared/protocol/record.ts";
import type { Snapshot } from "#shared/protocol/snapshot.ts";
import { createTable } from "#shared/table/create.ts";
import { type Row, RowList } from "#shared/table/journal.ts";
import { Keeper, type Listener } from "#shared/table/keeper.ts";
import { wholeRecord } from "#shared/table/record.ts";
import { think } from "#shared/table/stand-in.ts";
import { seatOf, type Table } from "#shared/table/table.ts";
import type { Answer, Connection, TableListener } from "./connection.ts";
import { randomToken } from "./random.ts";
import { loadRows, type Saving, saveRows } from "./saves.ts";
import { ownPicture } from "./sit.ts";
import { thinkAside } from "./thinker.ts";

export type Player = { name: string } | { level: Level };

export interface LocalSetup {
  options?: object;
  /** One for each seat. The first person is the host. */
  players: Player[];
  from?: unknown;
  /** Fixes the game's chance, as a tutorial or a test needs. */
  seed?: string;
  /** For bots that the Web Worker does not know, such as a tutorial's. */
  thinkInPage?: boolean;
}

const HISTORY = 150;

function keyOf(seat: Seat): string {
  return `seat ${seat}`;
}

/** A table that runs in the page, on the same `Keeper` as the server's, and is saved row by row. */
export class LocalConnection implements Connection {
  /** After a conflict, this tab writes to the save no more. */
  readonly saving = signal<Saving>("saved");
  readonly #saveAs: string | null;
  readonly #journal: RowList;
  #keeper!: Keeper;
  #key = "";
  #listener: TableListener | null = null;
  /** Rows are saved, then told, one after the other. */
  #flow: Promise<void> = Promise.resolve();
  #savedRows: number;
  #thinking = false;
  #thinksInPage = false;

  private constructor(saveAs: string | null, rows: Row[]) {
    this.#saveAs = saveAs;
    this.#journal = new RowList(rows);
    this.#savedRows = rows.length;
  }

  /** Starts a game at once. It replaces any save of that name; with null it is not saved. */
  static async start(
    game: Game,
    setup: LocalSetup,
    saveAs: string | null,
  ): Promise<LocalConnection | Failure> {
    const { players, options, from, seed = randomToken() } = setup;
    const host = keyOf(players.findIndex((player) => "name" in player));
    const request = { game: game.id, seats: players.length, options, from, autoStart: true };
    const table = createTable(registry(game), request, {
      id: saveAs ?? "",
      seed,
      host,
      now: Date.now(),
    });
    if ("error" in table) return table;

    const connection = new LocalConnection(saveAs, []);
    connection.#thinksInPage = setup.thinkInPage ?? false;
    connection.#keep(
      Keeper.create(registry(game), table, connection.#journal, connection.#hearing()),
    );
    for (const [seat, player] of players.entries()) {
      const picture = keyOf(seat) === host ? ownPicture() : undefined;
      const answer = await ("name" in player
        ? connection.#submit(keyOf(seat), { type: "sit", seat, picture, ...player })
        : connection.#submit(host, { type: "addBot", seat, ...player }));
      if ("error" in answer) return answer;
    }
    return connection;
  }

  /** Opens a save, or gives null if there is none. */
  static async resume(
    game: Game,
    saveAs: string,
    { thinkInPage = false }: Pick<LocalSetup, "thinkInPage"> = {},
  ): Promise<LocalConnection | null> {
    const connection = new LocalConnection(saveAs, await loadRows(saveAs));
    connection.#thinksInPage = thinkInPage;
    const keeper = Keeper.open(registry(game), connection.#journal, connection.#hearing());
    if (keeper) connection.#keep(keeper);
    return keeper && connection;
  }

  /** The table as it stands, for the seat that is shown. */
  get snapshot(): Snapshot {
    return this.#keeper.snapshots.of({ key: this.#key, moves: false });
  }

  /** When the table last changed. */
  get touched(): number {
    return this.#keeper.table.touched;
  }

  open(listener: TableListener): void {
    this.#listener = listener;
    listener.link?.("open");
    this.#show();
    this.#playBots();
  }

  follow(seat: Seat): void {
    this.#flow = this.#flow.then(() => {
      this.#key = keyOf(seat);
      this.#show();
    });
  }

  async send(command: Command): Promise<Answer> {
    const answer = await this.#submit(this.#key, command);
    // Those who share the device have agreed to the undo aloud.
    for (const seat of this.#keeper.table.undoRequest?.waiting ?? []) {
      await this.#submit(keyOf(seat), { type: "answerUndo", accept: true });
    }
    this.#playBots();
    return answer;
  }

  /** Everyone at a local table sees the one screen. */
  signal(): void {}

  async record(): Promise<GameRecord | Failure> {
    const record = this.#keeper.record();
    return "error" in record ? record : wholeRecord(record);
  }

  now(): number {
    return Date.now();
  }

  close(): void {
    this.#listener = null;
  }

  #keep(keeper: Keeper): void {
    this.#keeper = keeper;
    this.#key = keeper.table.host ?? "";
  }

  #show(): void {
    const { table } = this.#keeper;
    const events = this.#keeper.eventsSince(this.#key, Math.max(0, table.seq - HISTORY));
    this.#listener?.snapshot(this.snapshot, events);
  }

  async #submit(key: string, command: Command): Promise<Answer> {
    const answer = this.#keeper.submit(key, command, Date.now());
    await this.#flow;
    return answer;
  }

  #hearing(): Listener {
    return {
      rulesFailed: (error) => console.error(error),
      changed: (_before, snapshots, told) => {
        const { table } = snapshots;
        this.#flow = this.#flow
          .then(async () => {
            await this.#save(table);
            const snapshot = snapshots.of({ key: this.#key, moves: false });
            this.#listener?.update(snapshot, heardBy(told, seatOf(table, this.#key)));
          })
          .catch((error) => console.error(error));
      },
    };
  }

  /** A row that could not be written is tried again with the next. */
  async #save({ seq }: Table): Promise<void> {
    if (this.#saveAs === null || this.saving.value === "conflict") return;
    if (seq < this.#savedRows) return;
    const rows = this.#journal.rows.slice(0, seq + 1);
    const saving = await saveRows(this.#saveAs, rows, this.#savedRows);
    if (saving === "saved") this.#savedRows = rows.length;
    this.saving.value = saving;
  }

  async #playBots(): Promise<void> {
    if (this.#thinking) return;
    this.#thinking = true;
    const keeper = this.#keeper;
    try {
      while (this.#listener) {
        const task = keeper.dueTask(Date.now());
        if (!task) break;
        const { state } = keeper.table;
        const move = this.#thinksInPage ? null : await thinkAside(keeper.game, task);
        if (keeper.table.state !== state) continue;
        keeper.playTask(task, () => move ?? think(keeper.game, task), Date.now());
        await this.#flow;
      }
    } finally {
      this.#thinking = false;
    }
  }
}
