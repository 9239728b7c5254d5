import type { Command } from "#shared/protocol/commands.ts";
import { type Failure, fail } from "#shared/protocol/errors.ts";
import type { Answer, Keeper } from "#shared/table/keeper.ts";
import { isIdle } from "#shared/table/moving.ts";
import { belongs, type KeyHash, seatOf, type Table } from "#shared/table/table.ts";
import { Allowance, RATES } from "../live/allowance.ts";
import type { Sender } from "../live/conversation.ts";

const ROWS_A_TOKEN = 100;

/** The rates at which a public server lets commands reach one table, and its past be read. */
export class Doorkeeper {
  readonly #limited: boolean;
  readonly #commands = new Allowance<KeyHash>(RATES.commands);
  readonly #chat = new Allowance<string>(RATES.chat);
  readonly #repeats = new Allowance<string>(RATES.repeats);
  readonly #past = {
    history: new Allowance<string>(RATES.history),
    record: new Allowance<string>(RATES.record),
  };
  readonly #places: KeyHash[] = [];

  constructor(limited: boolean) {
    this.#limited = limited;
  }

  submit(keeper: Keeper, sender: Sender, command: Command, now: number): Answer {
    if (!this.#limited) return keeper.submit(sender.key, command, now);
    if (!this.#commands.has(sender.key, now)) {
      return fail("slow_down", "This key has sent too many commands: wait a moment");
    }
    const refusal = this.#charge(keeper, sender, command, now);
    if (refusal) return refusal;
    const { seq } = keeper.table;
    const answer = keeper.submit(sender.key, command, now);
    if (command.type !== "move" || keeper.table.seq === seq) this.#commands.spend(sender.key, now);
    return answer;
  }

  /** Whether a reader may have this many past rows read. Spectators' sockets count as one reader. */
  mayRead(what: "history" | "record", reader: string, rows: number, now: number): boolean {
    const cost = Math.floor(rows / ROWS_A_TOKEN);
    return !this.#limited || cost <= 1 || this.#past[what].spend(reader, now, cost);
  }

  #charge({ game, table }: Keeper, sender: Sender, command: Command, now: number): Failure | null {
    const spend = (allowance: Allowance<string>, why: string): Failure | null =>
      allowance.spend(this.#accountOf(table, sender), now) ? null : fail("slow_down", why);
    if (command.type === "chat" || command.type === "say") {
      return spend(this.#chat, "This player has chatted too fast: wait a moment");
    }
    // Whoever wants to go, or to report, is never held back. Coming back is what is counted.
    if (command.type === "leave" || command.type === "resign") return null;
    if (command.type === "report") return null;
    if (command.type === "move") {
      const seat = command.for ?? seatOf(table, sender.key);
      if (seat === null || !table.seats[seat] || !isIdle(game, table, seat, command.move))
        return null;
    }
    return spend(this.#repeats, "Too much has been sent that does not move the game on: wait");
  }

  /**
   * Whose allowance a command draws on. A key that comes to the table takes over the account of one
   * that has gone, and keys with no place share their address's, so a fresh key wins nothing.
   */
  #accountOf(table: Table, { key, address }: Sender): string {
    if (!belongs(table, key)) return `address ${address}`;
    let place = this.#places.indexOf(key);
    if (place < 0) place = this.#places.findIndex((other) => !belongs(table, other));
    if (place < 0) place = this.#places.length;
    this.#places[place] = key;
    return `place ${place}`;
  }
}
