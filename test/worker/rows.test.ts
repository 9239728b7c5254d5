import { runDurableObjectAlarm } from "cloudflare:test";
import { expect, test } from "vitest";
import { digest } from "#shared/engine/chance.ts";
import { GAMES } from "#shared/games/registry.ts";
import { keyOf, rehearse } from "#test/fixtures/rehearsal.ts";
import { holdClock, inStorage, newKey, stubOf } from "./kit.ts";

const SECONDS_A_MOVE = 5;
const cases = ["raid", "harmone"].flatMap((id) => [
  [id, null],
  [id, { seconds: 90 }],
]);

test.each(cases)(
  "a whole game of %s with the clock %j writes at most 1.2 rows a move",
  async (game, clock) => {
    const wait = holdClock();
    const { table, seating, moves } = rehearse(GAMES.get(game), { clock });
    const id = newKey();
    const stub = stubOf(id);
    const send = async ({ seat, command }) =>
      expect(
        (await stub.command({ key: digest(keyOf(seat)), address: id }, JSON.stringify(command)))
          .status,
      ).toBe(200);
    await stub.create(JSON.stringify({ ...table, id, touched: Date.now() }));
    for (const command of seating) await send(command);

    let rows = 0;
    let alarm = await inStorage(id, (storage) => {
      const { sql } = storage;
      const [exec, setAlarm] = [sql.exec.bind(sql), storage.setAlarm.bind(storage)];
      sql.exec = (...args) => {
        const cursor = exec(...args);
        rows += cursor.rowsWritten;
        return cursor;
      };
      storage.setAlarm = (time) => {
        rows++;
        alarm = time;
        return setAlarm(time);
      };
      return storage.getAlarm();
    });
    for (const move of moves) {
      wait(SECONDS_A_MOVE * 1000);
      if (alarm <= Date.now()) await runDurableObjectAlarm(stub);
      await send(move);
    }
    expect(JSON.parse((await stub.snapshot(null)).body).status).toBe("finished");
    expect(rows / moves.length).toBeGreaterThanOrEqual(1);
    expect(rows / moves.length).toBeLessThanOrEqual(clock ? 1.2 : 1);
    console.log(
      `${game}, clock ${JSON.stringify(clock)}: ${(rows / moves.length).toFixed(2)} rows a move`,
    );
  },
);
