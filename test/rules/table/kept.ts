import { registry } from "#shared/engine/game.ts";
import { createTable } from "#shared/table/create.ts";
import { RowList } from "#shared/table/journal.ts";
import { Keeper } from "#shared/table/keeper.ts";
import { recordText } from "#shared/table/record.ts";
import { alphabet } from "#test/fixtures/alphabet/rules.ts";

/** A table in memory, with a clock that the test turns. Keys are plain names; the host is "ana". */
export class Kept {
  now = 0;
  journal = new RowList();
  failures = [];
  told = [];
  listener = {
    changed: (_before, _after, told) => this.told.push(...told.map(({ event }) => event)),
    rulesFailed: (error) => this.failures.push(error),
  };

  constructor({ game = alphabet, seed = "seed", ...request } = {}) {
    const birth = { id: "id", seed, host: "ana", now: 0 };
    const table = createTable(registry(game), { game: game.id, seats: 2, ...request }, birth);
    if ("error" in table) throw new Error(table.error.message);
    this.keeper = Keeper.create(registry(game), table, this.journal, this.listener);
  }

  /** Seats people by name and bots for "bot", then starts. */
  static playing(players, settings = {}) {
    const kept = new Kept({ seats: players.length, ...settings });
    for (const name of players) {
      if (name === "bot") kept.must("ana", { type: "addBot" });
      else kept.must(name, { type: "sit", name });
    }
    kept.must("ana", { type: "start" });
    return kept;
  }

  get table() {
    return this.keeper.table;
  }

  /** Opens the table again from what was stored, perhaps under another release of its game. */
  reopen(game = this.keeper.game) {
    this.journal = new RowList(JSON.parse(JSON.stringify(this.journal.rows)));
    this.keeper = Keeper.open(registry(game), this.journal, this.listener);
  }

  send(key, command) {
    return this.keeper.submit(key, command, this.now);
  }

  must(key, command) {
    const answer = this.send(key, command);
    if (answer.error) throw new Error(answer.error.message);
    return answer;
  }

  see(key = null) {
    return this.keeper.snapshots.of({ key, moves: true });
  }

  /** The command for a move under the seat's present counter. The default is the first listed. */
  moveOf(key, move = this.see(key).moves[0]) {
    const { seats, you } = this.see(key);
    return { type: "move", n: seats[you].n, move };
  }

  move(key, move) {
    return this.must(key, this.moveOf(key, move));
  }

  runBots() {
    let moves = 0;
    while (this.keeper.playDue(this.now)) moves++;
    return moves;
  }

  finish() {
    for (this.runBots(); this.table.status === "playing"; this.runBots()) {
      if (this.table.seq > 5000) throw new Error("This game does not end");
      this.move(this.table.seats[this.see().actors[0]].key);
    }
    return JSON.parse([...recordText(this.keeper.record())].join(""));
  }
}
