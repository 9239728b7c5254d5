import { checkpointOf } from "#shared/table/journal.ts";
import type { Keeper } from "#shared/table/keeper.ts";
import type { SqlJournal } from "./sql-journal.ts";

/** Packs a finished table's journal, after everyone has heard the end or when it next wakes. */
export class Packer {
  readonly #context: DurableObjectState;
  readonly #journal: SqlJournal;
  readonly #keeper: () => Keeper | null;
  readonly #failed: (error: unknown) => void;
  /** A failure leaves the rows as they were, until the next wake. */
  #tried = false;

  constructor(
    context: DurableObjectState,
    journal: SqlJournal,
    keeper: () => Keeper | null,
    failed: (error: unknown) => void,
  ) {
    this.#context = context;
    this.#journal = journal;
    this.#keeper = keeper;
    this.#failed = failed;
  }

  packIfOver(): void {
    if (this.#tried || this.#keeper()?.table.status !== "finished") return;
    this.#tried = true;
    this.#context.waitUntil(this.#pack().catch(this.#failed));
  }

  async #pack(): Promise<void> {
    if (!this.#journal.mayPack()) return;
    await this.#context.storage.sync();
    await scheduler.wait(0);
    const keeper = this.#keeper();
    if (keeper?.table.status !== "finished") {
      this.#tried = false;
      return;
    }
    const { game, table } = keeper;
    const undoable = game.referee?.allowed(table.options) ?? false;
    this.#journal.pack(table.seq, checkpointOf(table), undoable);
  }
}
